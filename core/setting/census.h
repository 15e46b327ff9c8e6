#pragma once

// What the solutions of a puzzle are. Like all of core/setting, these searches are bounded by work,
// so they give the same on every machine, and they return soon once asked to stop.

#include "core/model/puzzle.h"

#include <stop_token>

namespace nonet {

struct SolutionCount {
    std::uint64_t count = 0;
    /// Otherwise there are at least `count`; if that is 0, nothing is known.
    bool isExact = false;
    /// One of them, unless `count` is 0.
    Grid solution;

    bool isBroken() const { return isExact && count == 0; }
    bool isUnique() const { return isExact && count == 1; }
};

/// Counts up to `limit`.
SolutionCount countSolutions(const Puzzle& puzzle, const std::stop_token& stop = {},
                             std::uint64_t limit = 10'000);

struct TrueCandidates {
    /// The values that each cell takes in some solution. All are empty if there is none.
    CellMap<Digits> candidates;
    /// Those that were neither found in a solution nor ruled out when the search ended.
    CellMap<Digits> undecided;

    bool isComplete() const;
};

enum class Perseverance : std::uint8_t {
    /// For a few seconds' work.
    Bounded,
    /// Until it is complete or stopped.
    Endless,
};

TrueCandidates trueCandidates(const Puzzle& puzzle, const std::stop_token& stop = {},
                              Perseverance perseverance = Perseverance::Bounded);

} // namespace nonet
