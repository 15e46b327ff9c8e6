#pragma once

// Drawings that say more than a plain grid does, or say it another way. Each reader looks at the
// lines from `start` on, and returns nothing for text that is not its own.

#include "core/formats/text/grid.h"

namespace nonet {

/// Tries them all on what starts at the window's first line.
std::optional<GridReading> readSpecialGrid(LineWindow& window);

/// Maps of regions and cages, with their sums, as grids or as lines.
std::optional<GridReading> readMaps(LineWindow& window, std::size_t start);
/// For givens that run straight into their map, so that the two are no plain grid.
std::optional<GridReading> readGivensThenMaps(LineWindow& window);
/// The maps that one line holds.
std::optional<Found> readMapsInLine(std::string_view text);
/// A cage on each line: its sum and its cells.
std::optional<GridReading> readCageList(LineWindow& window, std::size_t start);
/// Regions or cages drawn with walls.
std::optional<GridReading> readWalls(LineWindow& window, std::size_t start);
/// A samurai whose gaps are left out, or filled with a sign.
std::optional<GridReading> readPackedSamurai(LineWindow& window, std::size_t start);
/// A grid under a line of its symbols.
std::optional<GridReading> readGridUnderAlphabet(LineWindow& window, std::size_t start);
/// A grid in which some digits have a star.
std::optional<GridReading> readStarredGrid(LineWindow& window, std::size_t start);

} // namespace nonet
