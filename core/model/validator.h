#pragma once

#include "core/model/shape.h"

namespace nonet {

/// A digit that stands more than once in a house.
struct Conflict {
    Digit digit = noDigit;
    HouseId house = 0;
    /// Two or more, in reading order.
    std::vector<Cell> cells;
    bool operator==(const Conflict&) const = default;
};

/// Every duplicate, by house and then by digit. It does not solve: an empty board has no conflict,
/// and a board with no solution may have none.
std::vector<Conflict> findConflicts(const Shape& shape, const Grid& grid);

/// The cells of every conflict in a house, and of every breach of a clue.
CellSet cellsInConflict(const Shape& shape, const Grid& grid);

/// Whether the grid is full and obeys every house and clue.
bool isSolved(const Shape& shape, const Grid& grid);

} // namespace nonet
