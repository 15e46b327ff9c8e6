#pragma once

#include "core/model/puzzle.h"
#include "core/play/overlay.h"

namespace nonet {

inline constexpr std::size_t mostCombinationsListed = 60;

/// The digits that could still make one sum, by the digits on the board.
struct CombinationList {
    /// An index into Shape::clues().
    int clue = 0;
    /// Those of the cage or the clue, or of one side of it, such as an arrow's shaft.
    std::vector<Cell> cells;
    /// By their totals, and then in rising order.
    std::vector<SumCombination> combinations;
    /// There are too many, and none is listed.
    bool isTooLong = false;
    /// The clue does not fix the total.
    bool totalsVary = false;
};

/// Whether the board has a cage or a clue that has such lists.
bool hasSums(const Shape& shape);

/// Those of one clue, but for any whose cells are all filled.
std::vector<CombinationList> combinationsOf(const Puzzle& puzzle, const Grid& values, int clue);

/// Those that concern a selection, cages first.
std::vector<CombinationList> combinationsAround(const Puzzle& puzzle, const Grid& values,
                                                const CellSet& selected);

} // namespace nonet
