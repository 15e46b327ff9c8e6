#pragma once

#include "core/setting/additions.h"
#include "core/setting/referee.h"

namespace nonet {

struct FewestGivens {
    /// Empty if no fewer were found.
    std::optional<Addition> givens;
    /// Every way with fewer than these, or than the bound, was tried.
    bool isProved = false;
};

/// Tries every way to finish the puzzle at just the referee's level with fewer than `bound` givens,
/// the fewest first. `solutions` must be all that it has.
FewestGivens findFewestGivens(const Puzzle& puzzle, std::span<const Grid> solutions,
                              const OpenOrbits& orbits, int bound, Referee& referee, Toil& toil);

} // namespace nonet
