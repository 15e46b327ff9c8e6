#pragma once

#include "core/logic/step.h"

namespace nonet {

// Evidence: every place for the digit in the base house lies in the cover house. Without a cover
// house, the cells that lose the digit see those places by different ways, as they can along a
// diagonal, a cage or an irregular region.
//
// The base of pointing is a box, a region or a window, and that of claiming a line or a diagonal.

/// The cells that still have the digit although they see all of its two or more places in a house.
CellSet shutOutBy(const Position& position, HouseId house, Digit digit);

} // namespace nonet
