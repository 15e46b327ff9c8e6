#pragma once

#include "core/logic/sums/bounds.h"

namespace nonet {

/// Cells that come to a total, each counted a number of times or subtracted. Those that see each
/// other differ.
struct WeightedSum {
    std::vector<Cell> cells;
    std::vector<int> weights;
    int total = 0;

    /// What the cells that have a digit in the fill come to.
    int valueOf(const Fill& fill) const;
};

/// Every way to make the sum, or none if they are more than a person would list.
std::vector<Fill> fewFillsOf(const WeightedSum& sum, const Position& position);

/// A way to make the sum with this candidate that fails only by a repeat, and the two cells that
/// have it.
struct NearMiss {
    Fill fill;
    std::array<Cell, 2> twins;
};
std::optional<NearMiss> nearMissWith(Candidate supposed, const WeightedSum& sum,
                                     const Position& position);

/// The digits with which all cells but one come to as little, or as much, as they can.
std::optional<Fill> extremeWithout(int leftOut, Extreme extreme, const WeightedSum& sum,
                                   const Position& position);

/// The candidates of the cell left out that would take the total past its mark even then.
Digits digitsBeyond(int leftOut, Extreme extreme, const Fill& others, const WeightedSum& sum,
                    const Position& position);
/// Those at either extreme.
Digits digitsBeyondBounds(int index, const WeightedSum& sum, const Position& position);

} // namespace nonet
