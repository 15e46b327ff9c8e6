#pragma once

#include "core/logic/technique.h"
#include "core/model/puzzle.h"

#include <stop_token>

namespace nonet {

/// The hardest technique on the solve path of a puzzle that has one solution, or none if it is
/// full. It takes fewer steps than the path, and no net: what chains cannot finish needs one.
std::optional<Technique> hardestTechniqueOf(const Puzzle& puzzle, const std::stop_token& stop = {});

} // namespace nonet
