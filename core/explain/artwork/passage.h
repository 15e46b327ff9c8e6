#pragma once

#include "core/model/cell.h"
#include "core/model/spot.h"

#include <map>
#include <set>
#include <span>

namespace nonet {

/// What can be seen of a line within one cell. Sides and ways are steps, such as {-1, 0} for up.
struct Passage {
    /// Of the parts that cross the cell.
    double length = 0;
    /// Where those leave it.
    std::set<Location> ways;
    /// The sides that it runs along.
    std::set<Location> sides;
};

/// For the cells that the line touches, on a board of so many rows and columns.
std::map<Location, Passage> passagesOf(std::span<const Spot> line, int rows, int columns);

/// The side or the corner of the cell that a spot lies on or beyond, or {0, 0} for its inside.
Location sideOf(Location cell, Spot spot, double tolerance);

} // namespace nonet
