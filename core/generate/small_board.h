#pragma once

#include "core/logic/small_cell_set.h"

namespace nonet {

/// On a small board the solver answers in microseconds. On a large one, logic should go first.
inline constexpr int mostCellsOfSmallBoard = 81;
inline constexpr int mostDigitsOfSmallBoard = 9;

template <class T>
using ForSmallBoard = std::array<T, mostCellsOfSmallBoard>;

/// The houses of a small board, for the searches that run many thousand times for one puzzle.
struct SmallHouses {
    explicit SmallHouses(const Shape& shape);

    /// Whether the shape is a single small grid of known rules.
    static bool canHold(const Shape& shape);

    void add(SmallCellSet house);

    SmallCellSet cells;
    /// In the shape's order.
    std::vector<SmallCellSet> houses;
    /// The other cells that share a house with each.
    ForSmallBoard<SmallCellSet> peers{};
};

} // namespace nonet
