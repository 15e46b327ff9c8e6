#pragma once

#include "core/solve/general/network.h"
#include "core/solve/search.h"

namespace nonet {

/// Depth-first search on any shape. The `ordered` digits must rise along the first house. Returns
/// where it stood when it ended.
///
/// It keeps its own stack. It starts on the constraints as they are stated, and only after a few
/// guesses builds the deeper Network, with more peers and the implied sums.
SearchPath backtrack(const Puzzle& puzzle, Digits ordered, Search& search);

/// What that search knows before its first guess, or nothing if it knows that there is no solution.
std::optional<CellMap<Digits>> optionsBeforeGuessing(const Network& network, const Puzzle& puzzle,
                                                     Digits ordered);

} // namespace nonet
