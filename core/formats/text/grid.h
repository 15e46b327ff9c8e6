#pragma once

#include "core/formats/text/line.h"

namespace nonet {

struct GridReading {
    /// Several where grids stand side by side. One error for a grid that cannot be read.
    std::vector<Found> puzzles;
    std::size_t lineCount = 0;
};

/// Reads the drawn or delimited grid that starts at the window's first line, if one does. It tries
/// each GridStyle, the strictest first. A style succeeds only if it accounts for every row. If none
/// does, the one that suited the first rows best names the fault.
std::optional<GridReading> readGrid(LineWindow& window);

} // namespace nonet
