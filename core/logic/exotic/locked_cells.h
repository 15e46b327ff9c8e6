#pragma once

#include "core/logic/chains/hunt.h"

namespace nonet::exotic {

/// Empty cells that lie in some rows and columns, and the houses by which to count their digits.
struct CountedCells {
    CellSet cells;
    std::vector<HouseId> rows;
    std::vector<HouseId> columns;
    std::vector<HouseId> houses;
};

/// A digit is in the cells no more often than it takes houses to cover its places there. If that
/// comes to just enough digits to fill the cells, each of those houses has its digit among them.
void addIfLocked(chains::Hunt& hunt, const CountedCells& counted);

} // namespace nonet::exotic
