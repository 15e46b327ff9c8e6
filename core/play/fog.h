#pragma once

#include "core/model/puzzle.h"

namespace nonet {

/// The cells that are still hidden when the board holds these values. Only entries clear fog.
CellSet fogOver(const Puzzle& puzzle, const Grid& values);

/// The puzzle as the player sees it with these values: with the clues that they can see whole, and
/// without its answer, so that a digit which a hint supposes or places in it clears no more fog.
/// A puzzle without fog is returned as it is.
Puzzle inSight(const Puzzle& puzzle, const Grid& values);

} // namespace nonet
