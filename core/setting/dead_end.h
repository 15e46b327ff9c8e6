#pragma once

// Why some givens and clues have no solution, by reasons that a person can check one at a time. The
// techniques of core/logic are of no use here: they take it that there is a solution.

#include "core/setting/parts.h"

#include <stop_token>

namespace nonet {

/// One reason, and what came of it.
struct Pinch {
    enum class Reason : std::uint8_t {
        /// `cell` holds `digit`, which leaves the cells that share a house with it.
        Given,
        /// The same for a cell that has only one digit left.
        Single,
        /// `digit` must go somewhere in the house `source`.
        HouseNeeds,
        /// The same among the `cells` of the constraint `source`.
        ClueNeeds,
        /// The constraint `source` limits `cell`.
        ClueLimits,
        /// The same for a sum that is left when clues are taken from the totals of houses.
        SumLimits,
        /// In the house `source`, the `cells` have fewer `digits` between them than they need.
        Crowd,
    };

    Reason reason{};
    int source = 0;
    Cell cell{};
    Digit digit = noDigit;
    /// For a digit that is needed, the places that it has left; for a limit, `cell`.
    std::vector<Cell> cells;
    /// What `cell` is left with, and what it lost.
    Digits digits;
    Digits lost;
};

/// Reasons that lead to a contradiction, of which none can be left out.
struct Impasse {
    /// What is supposed first, if anything.
    std::optional<Candidate> supposed;
    std::vector<Pinch> pinches;
    /// The cell that is left with nothing. Otherwise the last reason itself cannot be met.
    std::optional<Cell> emptied;
};

struct Refutation {
    /// One, or else one for each digit that a cell can hold.
    std::vector<Impasse> impasses;
    /// What the `source` of SumLimits is an index into.
    std::vector<Constraint> sums;
};

/// It uses the houses and these parts. It has no dead end if a longer argument is needed.
Refutation refute(const Puzzle& puzzle, const Parts& parts, const std::stop_token& stop);

/// Givens and clues that are enough for a dead end without a supposition, if there is one.
std::optional<Parts> partsOfDeadEnd(const Puzzle& puzzle, const std::stop_token& stop);

} // namespace nonet
