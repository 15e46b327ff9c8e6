#pragma once

#include "core/model/shape.h"

#include <set>

namespace nonet {

/// The room that the clues of a board take up, which keeps the next from tangling with them.
class ClueSpace {
public:
    /// The shape must outlive it.
    explicit ClueSpace(const Shape& shape) : shape_(&shape), free_(shape.cells()) {}

    /// The cells on which no clue is drawn.
    const CellSet& free() const { return free_; }
    /// In a king's moves to the nearest cell that is not free.
    int roomAround(Cell cell) const;

    /// False if it would share a cell or a place with another, or cross it. Only marks between
    /// cells share cells, with each other. After a refusal the space is of no more use.
    bool take(const Clue& clue);

private:
    /// The side or the corner between two cells, in half cells.
    Location between(Cell one, Cell other) const;
    bool takeCells(std::span<const Cell> cells);

    const Shape* shape_;
    CellSet free_;
    CellSet marked_;
    /// The sides, corners and places outside the grid that are in use, in half cells.
    std::set<Location> spots_;
};

} // namespace nonet
