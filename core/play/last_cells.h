#pragma once

#include "core/play/move.h"

namespace nonet {

/// What entries in these cells leave forced: the one empty cell of each of their houses, and so on
/// from those. It stops short of a digit that would break a rule, and does nothing on a board that
/// has a conflict, where it would only spread the mistake.
moves::FillLast lastCellsAfter(const Puzzle& puzzle, Grid values, std::vector<Cell> entered);

} // namespace nonet
