#pragma once

// The rule of 45: a house holds each digit once, so its total is known.

#include "core/model/shape.h"

namespace nonet {

struct CellTotal {
    CellSet cells;
    int total = 0;
};

/// What is left of whole houses, once their whole cages and their digits are taken.
struct HouseRemainder {
    std::vector<HouseId> houses;
    int total = 0;
    /// The empty cells that are left. There may be none.
    CellTotal innies;
    /// If cages cover those, the empty cells that they have outside the houses.
    std::optional<CellTotal> outies;
};

/// Empty unless the cells are whole houses that do not overlap.
std::optional<HouseRemainder> remainderOfHouses(const Shape& shape, const Grid& values,
                                                const CellSet& cells);

/// A house cut in two, where the total of one part gives that of the other.
struct HouseSplit {
    HouseId house = 0;
    int inside = 0;
    int outside = 0;
};

/// For each house that holds all the cells and more, if that tells something new.
std::vector<HouseSplit> splitsAround(const Shape& shape, const Grid& values, const CellSet& cells);

/// The house of a cell that comes after `current`, or its first. The board must have houses.
const House& nextHouseOf(const Shape& shape, Cell cell, const CellSet& current);

} // namespace nonet
