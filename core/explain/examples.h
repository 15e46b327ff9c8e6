#pragma once

// Ways to write down the position of a lesson, on a 9x9 board.

#include "core/logic/position.h"
#include "core/logic/technique.h"

#include <string_view>

namespace nonet {

/// The cells come row by row: `1`-`9` are givens, and `a`-`i` the same digits as a player entered
/// them. What earlier steps have ruled out is row, column and digit: "587" is the 7 in r5c8.
Position classicExample(std::string_view cells, std::string_view ruledOut = {});

// In the rest, the example is where the techniques that are simpler come to a halt.

/// Each cell's cage, from `a` to `z` and on from `A`, and each cage's sum in two figures.
Position killerExample(Technique technique, std::string_view cages, std::string_view sums);
/// The regions are lettered as cages are.
Position jigsawExample(Technique technique, std::string_view givens, std::string_view regions);
Position cluedExample(Technique technique, std::string_view givens, std::vector<Clue> clues);

} // namespace nonet
