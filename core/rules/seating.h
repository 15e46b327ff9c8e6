#pragma once

// Where each clue is drawn, so that none hides another.

#include "core/rules/strokes.h"

#include <cmath>

namespace nonet {

inline double lengthOf(Spot way) { return std::hypot(way.x, way.y); }
inline Spot unit(Spot way) { return way == Spot() ? way : way * (1 / lengthOf(way)); }
/// By a quarter, clockwise.
inline Spot turned(Spot way) { return {-way.y, way.x}; }

inline Spot middleOf(const Shape& shape, Cell cell)
{
    const auto [row, column] = shape.locationOf(cell);
    return {column + 0.5, row + 0.5};
}

/// The course of a line.
struct Track {
    /// One for each cell: its middle, or beside that where another line takes the same step.
    std::vector<Spot> points;
    /// Below 1 if it runs beside another, and must be narrower.
    double scale = 1;
    /// Whether it crosses or touches another.
    bool meetsOthers = false;
};

/// The place of a mark on an edge, or of a number outside the board.
struct Berth {
    Spot spot;
    /// Outside: the step from cell to cell, into the board.
    Spot way;
    /// Whether it has only half the usual room.
    bool isShared = false;
};

/// Which part applies depends on the clue's anchor.
struct Seat {
    Track track;
    Berth berth;
    /// For an area: 0, or more for one that is drawn further in because it overlaps others.
    int nesting = 0;
};

/// One for each of the shape's clues.
std::vector<Seat> seatsOf(const Shape& shape);

} // namespace nonet
