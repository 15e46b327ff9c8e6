#pragma once

#include "core/model/puzzle.h"

namespace nonet {

/// Answers are printed small, so a few of their digits may be missed or misread.
inline bool isNearlyAll(int part, int whole) { return whole > 0 && part * 100 >= whole * 85; }

/// So that it is an answer, and no puzzle.
inline bool isNearlyFull(const Grid& grid) { return isNearlyAll(filledCount(grid), grid.size()); }

} // namespace nonet
