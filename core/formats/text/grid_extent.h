#pragma once

#include "core/formats/text/grid_lines.h"

namespace nonet {

struct GridExtent {
    std::vector<const GridRow*> rows;
    /// The number of lines that it takes.
    std::size_t end = 0;
    /// Whether the lines themselves show where the grid ends.
    bool isCertain = true;
};

/// The rows of the grid of this side that the lines start with, if they do.
std::optional<GridExtent> findExtent(GridLines& lines, int size);

} // namespace nonet
