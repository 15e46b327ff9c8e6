#pragma once

#include "core/setting/parts.h"

#include <stop_token>

namespace nonet {

/// Givens and clues that have no solution together.
struct ClashingParts {
    /// Empty if the houses alone have none.
    Parts parts;
    /// Without any one of them, the others have a solution.
    bool isMinimal = false;
    /// Nor do any fewer of the puzzle's givens and clues clash.
    bool isSmallest = false;
};

/// Empty unless the puzzle is shown to have no solution.
std::optional<ClashingParts> findClash(const Puzzle& puzzle, const std::stop_token& stop = {});

} // namespace nonet
