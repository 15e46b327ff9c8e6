#pragma once

#include "core/setting/dead_end.h"

namespace nonet {

/// The options of every cell, to which reasons are applied one at a time.
class Press {
public:
    /// It starts without the givens. The puzzle and the sums must outlive it.
    Press(const Puzzle& puzzle, std::span<const Constraint> sums);

    /// Fills in what came of the reason.
    Narrowing apply(Pinch& pinch);
    Digits options(Cell cell) const { return options_[cell]; }
    /// The cell that the last reason left with nothing, if that is how it broke.
    std::optional<Cell> emptied() const { return emptied_; }

private:
    Narrowing keep(Cell cell, Digits kept);
    Narrowing confine(Pinch& pinch, std::span<const Cell> among);
    Narrowing limit(Pinch& pinch, const Constraint& constraint);
    Narrowing need(Pinch& pinch, const Constraint& constraint);
    Narrowing crowd(Pinch& pinch) const;
    std::vector<Digits> optionsOf(std::span<const Cell> cells) const;
    CellSet housematesOf(Cell cell) const;

    const Shape* shape_;
    std::span<const Constraint> sums_;
    CellMap<Digits> options_;
    std::optional<Cell> emptied_;
};

} // namespace nonet
