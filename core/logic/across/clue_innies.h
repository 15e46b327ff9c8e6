#pragma once

#include "core/logic/across/weighted_sum.h"
#include "core/model/constraints/sum.h"

namespace nonet {

// The rule of 45 with any clue that adds. In the sum of some houses, cells that a clue adds up are
// traded for what the clue says that they make.
//
// Evidence: the base houses, and as the one group every cell that the argument reads.

struct Trade {
    /// An index into Shape::clues().
    int clue = 0;
    /// Cells of the houses.
    std::vector<Cell> given;
    /// They make this, less the digits of `less`.
    Total worth;
    std::vector<Cell> less;

    /// Changes how often a total counts each cell. A `way` of -1 takes the trade back.
    void shift(CellMap<int>& weights, int way = 1) const;
};

/// What the trades leave of the houses' sum.
struct Balance {
    std::vector<Trade> trades;
    /// The empty cells and how often each counts: first those that are added.
    WeightedSum sum;
    CellSet read;
};

/// Nothing if no clue but a cage takes part, or too many cells are left.
std::optional<Balance> balanceOf(std::span<const HouseId> houses, const Position& position);

} // namespace nonet
