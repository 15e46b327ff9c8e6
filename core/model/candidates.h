#pragma once

#include "core/model/puzzle.h"

namespace nonet {

/// legalDigits() of every empty cell at once, and nothing for a filled one.
CellMap<Digits> legalCandidates(const Puzzle& puzzle, const Grid& values);

} // namespace nonet
