#pragma once

#include "core/logic/step.h"

namespace nonet {

// Cells that must hold one and the same digit, which is not known. Each house needs that digit too,
// in a cell that none of them sees.
//
// Evidence: the clue that makes the first two groups equal, each being one cell. Each later group
// is the only cell of its house that can hold their digit, and so joins them. With a base house,
// the last group is instead all the cells that could hold it there, and the equal cells lose what
// those cannot be.

/// The cells of a house that could hold the same digit as all of these.
CellSet roomForDigitOf(const CellSet& equal, HouseId house, const Position& position);

} // namespace nonet
