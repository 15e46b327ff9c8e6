#pragma once

#include "core/logic/sums/yield.h"

namespace nonet {

// Evidence: that of innies or outies, or without base houses that of a cage.

/// The digits with which all the cells of a sum but one come to as little, or as much, as they can.
/// The one left out has noDigit. Nothing if they cannot be filled.
std::optional<Fill> extremeWithout(int leftOut, Extreme extreme, const Shape& shape,
                                   const Equation& equation, const CellOptions& options);

/// What each cell is left with when the others can make neither less nor more than that.
Yield boundsOf(const Shape& shape, const Equation& equation, const CellOptions& options);

/// Bounds are worked out for sums of at most so many empty cells.
inline constexpr int mostCellsBounded = 6;

} // namespace nonet
