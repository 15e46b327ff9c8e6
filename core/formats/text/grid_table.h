#pragma once

#include "core/formats/text/grid_rows.h"

namespace nonet {

/// A drawing of 9x9 cells, each a 3x3 block of pencil marks, has this many rows and columns.
inline constexpr int markBlockSide = 27;

ReadError irregularBars();

/// The puzzle that these rows hold, with as many columns as rows, or the fault in them.
/// `across` grids stand side by side.
std::vector<Found> readTable(std::span<const GridRow* const> rows, GridStyle style, int across = 1);

} // namespace nonet
