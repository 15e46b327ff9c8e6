#pragma once

#include "core/model/puzzle.h"

namespace nonet {

/// The sets of values that add up to the cage's sum, include what it holds, and can be completed
/// with digits that are legal in its empty cells. At most `limit` of them, in rising order.
std::vector<Digits> openCombinations(const Puzzle& puzzle, const Grid& values, const Cage& cage,
                                     int limit);

/// What the cells add up to, where that is known: each is filled, or is in a cage with a sum that
/// lies wholly among them.
std::optional<int> knownSum(const Shape& shape, const Grid& values, const CellSet& cells);

} // namespace nonet
