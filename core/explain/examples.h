#pragma once

#include "core/logic/position.h"
#include "core/logic/technique.h"

#include <string_view>

namespace nonet {

/// The position of a lesson, from a 9x9 puzzle with one solution. If it has more rules than the
/// classic ones, the lesson starts where the simpler techniques come to a halt.
struct Example {
    /// Row by row: `1`-`9` are givens, and `a`-`i` the same digits as a player entered them.
    std::string_view cells;
    /// What earlier steps have ruled out, as row, column and digit: "587" is the 7 in r5c8.
    std::string_view ruledOut;
    /// Each cell's region or cage, from `a` to `z` and on from `A`.
    std::string_view regions;
    std::string_view cages;
    /// Each cage's sum, in two figures.
    std::string_view sums;
    std::vector<Clue> (*clues)() = nullptr;
};

/// The cells count from 0 on a 9x9 board.
Clue lessonClue(std::string_view rule, std::initializer_list<int> cells,
                std::vector<int> numbers = {});

Position positionOf(const Example& example, Technique technique);

} // namespace nonet
