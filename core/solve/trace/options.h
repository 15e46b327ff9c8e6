#pragma once

#include "core/model/puzzle.h"
#include "core/solve/trace/verdict.h"

namespace nonet::trace {

/// The digits that fit each empty cell of a grid. Unlike the solver's own propagator, it says why a
/// board fails, and deduces only when asked.
class Options {
public:
    Options(const Puzzle& puzzle, Grid& values);

    Digits operator[](Cell cell) const { return options_[cell]; }

    /// Fills in naked and hidden singles until there are no more, or something cannot be placed.
    std::optional<DeadEnd> propagate();

private:
    void place(Cell cell, Digit digit);
    void narrowTo(const Constraint& constraint);
    std::optional<DeadEnd> placeNakedSingles();
    std::optional<DeadEnd> placeHiddenSingle(HouseId house);

    const Shape& shape_;
    Grid& values_;
    CellMap<Digits> options_;
    int placed_ = 0;
};

/// A given that repeats a peer, is not allowed in its cell, or breaks a clue.
std::optional<Cell> findBrokenGiven(const Puzzle& puzzle);

} // namespace nonet::trace
