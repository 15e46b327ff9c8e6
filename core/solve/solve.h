#pragma once

#include "core/model/puzzle.h"

#include <functional>
#include <stop_token>

namespace nonet {

// The one way in to the solvers. It chooses a method: the kernel in vector/ for classic 9x9, the
// backtracker in general/ for any shape, clause learning in clauses/, or pattern overlay in
// overlay/. Each reports to a Search. A backtracker that makes thousands of guesses without a
// solution stalls, and returns its SearchPath. Clause learning excludes what that has searched and
// goes on, so no solution is lost or found twice.

enum class SolveMethod : std::uint8_t {
    /// Backtracking, which hands a search that gets nowhere to clause learning.
    Auto,
    /// Backtracking alone: the vector kernel on classic 9x9, otherwise as General.
    Backtrack,
    /// The backtracker that takes any shape.
    General,
    /// Clause learning alone.
    Clauses,
    /// Pattern overlay. A shape other than classic 9x9 is solved as by Auto.
    Patterns,
};

struct SolveOptions {
    /// Stop at this many solutions; 0 finds all.
    std::uint64_t maxSolutions = 2;
    /// How many of them to return.
    std::uint64_t keep = 2;
    /// Count solutions as one when they differ only by swapping interchangeableDigits(). The one
    /// that stands for them has those digits in rising order in the first house.
    bool loose = false;
    /// Obeyed within 50 ms.
    std::stop_token stop;
    /// Called with each solution as it is found.
    std::function<void(const Grid&)> onSolution;
    SolveMethod method = SolveMethod::Auto;
    /// Give up after this many guesses, the same on every machine; 0 never does. A search with a
    /// limit is not handed to clause learning.
    std::uint64_t maxGuesses = 0;
};

struct Solutions {
    std::uint64_t count = 0;
    std::vector<Grid> grids;
    /// The search was asked to stop, or ran out of guesses, so there may be more.
    bool stopped = false;
    /// The choices that the search made between several ways to go on.
    std::uint64_t guesses = 0;
    bool learnedClauses = false;
};

/// The solutions and their order depend on nothing but the arguments. Givens that clash have none.
Solutions solve(const Puzzle& puzzle, const SolveOptions& options = {});

/// The digits that nothing in the puzzle tells apart: none, or at least two.
Digits interchangeableDigits(const Puzzle& puzzle);

} // namespace nonet
