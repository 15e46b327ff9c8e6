#pragma once

namespace nonet {

/// A point in the board's own measure: a cell is 1 wide, and x runs right and y down from the
/// board's top left corner.
struct Spot {
    double x = 0;
    double y = 0;
    bool operator==(const Spot&) const = default;
    Spot operator+(Spot other) const { return {x + other.x, y + other.y}; }
    Spot operator-(Spot other) const { return {x - other.x, y - other.y}; }
    Spot operator*(double factor) const { return {x * factor, y * factor}; }
};

} // namespace nonet
