#pragma once

// The heavy outlines of a puzzle as drawn that are not its sure regions. They are stored among its
// artwork, but belong to the grid: they take the theme's look, and show through fog.

#include "core/model/artwork.h"

#include <cmath>
#include <optional>

namespace nonet::art {

/// Between two corners of cells, in one row or column.
inline Element gridOutline(Location from, Location to)
{
    // No round number of cells or of a link's pixels, so that no setter's line passes for one.
    constexpr double width = 0.0471;
    const auto spotOf = [](Location corner) { return Spot{1. * corner.column, 1. * corner.row}; };
    return {Line{{spotOf(from), spotOf(to)}, width, {.alpha = 255}}, true};
}

/// Its two ends, if the element is such an outline.
inline std::optional<std::pair<Location, Location>> asGridOutline(const Element& element)
{
    const auto* line = std::get_if<Line>(&element.figure);
    if (!line || line->points.size() != 2)
        return std::nullopt;
    const auto cornerAt = [](Spot spot) {
        return Location{static_cast<int>(std::lround(spot.y)),
                        static_cast<int>(std::lround(spot.x))};
    };
    const Location from = cornerAt(line->points[0]);
    const Location to = cornerAt(line->points[1]);
    if ((from.row != to.row && from.column != to.column) || element != gridOutline(from, to))
        return std::nullopt;
    return std::pair(from, to);
}

} // namespace nonet::art
