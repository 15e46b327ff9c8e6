#pragma once

#include "core/model/puzzle.h"
#include "core/model/random.h"

namespace nonet::bench {

/// Times all else that a setter asks, of puzzles that have one solution, and checks the answers.
void timeSetting(std::span<const Puzzle> puzzles, Random& random);

} // namespace nonet::bench
