#pragma once

#include "core/model/cell.h"
#include "core/model/spot.h"

#include <span>
#include <vector>

namespace nonet::rules {

using Outline = std::vector<Spot>;

/// The corners of each border of the cells, `inset` within it, walking with them on the right.
std::vector<Outline> outlinesOf(std::span<const Location> cells, double inset);

/// With its first corner again at the end.
Outline closed(Outline outline);
/// Closed, unless it has this top left corner: there it leaves a gap for a label.
Outline openedAt(Outline outline, Spot corner, Spot gap);

} // namespace nonet::rules
