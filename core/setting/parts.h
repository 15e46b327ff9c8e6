#pragma once

#include "core/model/puzzle.h"

namespace nonet {

/// Some of what a setter has put on a board.
struct Parts {
    /// In reading order.
    std::vector<Cell> givens;
    /// Indices into Shape::clues(), in rising order.
    std::vector<int> clues;

    int count() const { return static_cast<int>(givens.size() + clues.size()); }
    bool empty() const { return count() == 0; }
    bool operator==(const Parts&) const = default;
};

Parts partsOf(const Puzzle& puzzle);
/// The puzzle with these of its givens and clues, and no others. Its houses stay.
Puzzle withOnly(const Puzzle& puzzle, const Parts& kept);
Puzzle without(const Puzzle& puzzle, const Parts& dropped);
/// Those at these places, counting the givens first and then the clues.
Parts someOf(const Parts& all, std::span<const int> places);

/// Whether a full grid keeps the constraint.
bool keeps(const Grid& grid, const Constraint& constraint);

} // namespace nonet
