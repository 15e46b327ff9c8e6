#pragma once

#include "core/logic/step.h"
#include "core/play/move.h"

namespace nonet {

/// All that the steps conclude, as one move.
moves::Hint moveOf(std::span<const Step> steps);

/// The naked and hidden singles, and those that they lead to, until none is left.
moves::Hint allSingles(Position position);

} // namespace nonet
