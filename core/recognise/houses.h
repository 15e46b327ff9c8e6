#pragma once

// While rules are being chosen, diagonals and extra houses are clues like any other.

#include "core/model/shape.h"

namespace nonet::recognition {

enum class Slope : std::uint8_t { Falling, Rising };

const ClueKind& extraRegionKind();
Clue diagonalClue(int size, Slope slope);
bool isDiagonal(const Clue& clue, int size);
/// Whether it holds every digit once.
bool isHouse(const Clue& clue, int size);

/// Adds the clues, and those that are houses as houses.
Layout withClues(Layout layout, std::span<const Clue> clues);
/// The reverse: all the rules beyond rows, columns and regions.
std::vector<Clue> rulesAsClues(const Layout& layout);
/// Its rows, columns and regions alone.
Layout bareLayout(const Layout& layout);

/// Regions that demand no more than the rows do.
std::vector<int> latinRegions(int size);

} // namespace nonet::recognition
