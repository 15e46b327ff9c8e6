#pragma once

#include "core/model/shape.h"

#include <algorithm>

namespace nonet {

struct Puzzle {
    ShapePtr shape;
    Grid givens;
    /// Empty, except in a sukaku: there the digits allowed in each cell are part of the puzzle.
    CellMap<Digits> allowed;

    Digits allowedIn(Cell cell) const { return allowed.empty() ? shape->digits() : allowed[cell]; }

    bool operator==(const Puzzle& other) const
    {
        return *shape == *other.shape && givens == other.givens && allowed == other.allowed;
    }
};

inline Puzzle emptyPuzzle(ShapePtr shape)
{
    Grid givens(shape->cellCount());
    return {std::move(shape), std::move(givens)};
}

inline int filledCount(const Grid& grid)
{
    return grid.size() - static_cast<int>(std::ranges::count(grid, noDigit));
}

inline bool isFull(const Grid& grid) { return filledCount(grid) == grid.size(); }

/// Whether `later` is as large, and has each digit of `grid` in its place.
inline bool keepsEveryDigit(const Grid& grid, const Grid& later)
{
    return std::ranges::equal(
        grid, later, [](Digit digit, Digit kept) { return digit == noDigit || digit == kept; });
}

inline Digits digitsIn(const Grid& grid)
{
    Digits digits;
    for (const Digit digit : grid) {
        if (digit != noDigit)
            digits.add(digit);
    }
    return digits;
}

/// The digits that the puzzle allows in a cell and that none of its peers holds in `values`.
inline Digits legalDigits(const Puzzle& puzzle, const Grid& values, Cell cell)
{
    Digits digits = puzzle.allowedIn(cell);
    for (const Cell peer : puzzle.shape->peerList(cell)) {
        if (values[peer] != noDigit)
            digits.remove(values[peer]);
    }
    return digits;
}

} // namespace nonet
