#pragma once

#include "core/logic/position.h"

namespace nonet {

/// The same reasoning on a 9x9 board that looks different. A classic one has its digits and lines
/// in another order. Any other is turned or mirrored, with its regions and clues.
Position disguised(const Position& position, std::uint64_t seed);

} // namespace nonet
