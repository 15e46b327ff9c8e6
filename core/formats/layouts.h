#pragma once

#include "core/formats/faults.h"

namespace nonet {

/// The side of a square with this many cells.
std::optional<int> sideOf(std::size_t cellCount);

const ShapePtr& samuraiShape();

/// Empty outside a grid of this side.
std::optional<Cell> cellOfSquare(Location location, int side);
/// For files that list every house alike. Finds the diagonals among the extra houses and, unless
/// the grid has its boxes, the regions. False if it finds no regions.
bool takeRegionsFromHouses(Layout& layout, bool hasBoxes);

/// A puzzle with these rules and no givens, or what is wrong with the rules.
Result<Puzzle, ReadError> blankPuzzle(Layout layout);

std::string symbolsOf(Digits digits);

} // namespace nonet
