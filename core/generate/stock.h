#pragma once

#include "core/logic/technique.h"
#include "core/model/puzzle.h"
#include "core/model/random.h"

namespace nonet {

/// Classic 9x9 puzzles whose teaching path uses a technique too rare to search for, each as one
/// line. Any other technique has none.
std::vector<std::string_view> stockOf(Technique technique);

/// A classic 9x9 puzzle in disguise: with its digits, its bands and stacks and the lines within
/// them in another order, and perhaps transposed.
Puzzle permuted(const Puzzle& puzzle, Random& random);

} // namespace nonet
