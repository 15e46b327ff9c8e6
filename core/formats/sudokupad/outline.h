#pragma once

#include "core/formats/sudokupad/svg_path.h"
#include "core/model/cell.h"

namespace nonet::sudokupad {

/// The closed rings that run round these cells, so far inside their edges.
Runs outlineOf(const std::vector<Location>& cells, double inset);

} // namespace nonet::sudokupad
