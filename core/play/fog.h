#pragma once

#include "core/model/puzzle.h"

namespace nonet {

/// The cells that are still hidden when the board holds these values. Only entries clear fog.
CellSet fogOver(const Puzzle& puzzle, const Grid& values);

/// The puzzle with the clues that the player can see whole while these cells are hidden.
Puzzle inSight(const Puzzle& puzzle, const CellSet& fogged);

} // namespace nonet
