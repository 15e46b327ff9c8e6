#pragma once

#include "core/solve/solve.h"

namespace nonet {

/// As solve(), but it takes what it does from `work`, and stops when that is below 0. A unit is a
/// guess, a solution, or about as much of clause learning, which `maxGuesses` would rule out.
Solutions solveWithin(std::int64_t& work, const Puzzle& puzzle, const SolveOptions& options = {});

} // namespace nonet
