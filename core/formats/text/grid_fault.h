#pragma once

#include "core/formats/text/grid.h"
#include "core/formats/text/grid_lines.h"

namespace nonet {

/// Why the lines are no grid. Empty if they are too little like one to call them a faulty one.
std::optional<GridReading> gridFaultOf(GridLines& lines);

} // namespace nonet
