#pragma once

#include "core/recognise/published.h"

namespace nonet::recognition {

/// Where the puzzle proper lies in a link's grid.
struct Frame {
    Location origin;
    BoxSize extent;
    /// Nothing if it is no grid of houses.
    std::optional<Layout> houses;
};

/// From the regions, or else from the heavy lines, or else from the solution.
Frame frameOf(const Published& published);

} // namespace nonet::recognition
