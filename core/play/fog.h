#pragma once

#include "core/model/puzzle.h"

namespace nonet {

/// The cells that are still hidden when the board holds these values. Only entries clear fog.
CellSet fogOver(const Puzzle& puzzle, const Grid& values);

/// The puzzle with only those of its clues that the player can see whole.
Puzzle inSight(const Puzzle& puzzle, const CellSet& fogged);

} // namespace nonet
