#pragma once

#include "core/model/puzzle.h"

namespace nonet::recognition {

/// A given shows through fog, so each that lies under it becomes a drawing and a clue of one digit,
/// which the fog does hide. The player types it in, as in SudokuPad.
void hideFoggedGivens(Layout& layout, Grid& givens);

} // namespace nonet::recognition
