#pragma once

#include "core/logic/sums/yield.h"

namespace nonet {

// Two sums that cannot share a digit.
//
// A cage overlap: the groups are two cages, whose empty cells lie in the base house.
// A cage split: the evidence of innies or outies, whose empty cells lie in the cage that is the
// second group. The second sum is the rest of that cage.

using TwoEquations = std::array<Equation, 2>;

TwoEquations equationsOf(Technique technique, const Evidence& evidence, const Position& position);

struct Sharing {
    /// The ways of each sum by itself.
    std::array<Fillings, 2> alone;
    /// Those of them that leave the other sum a way.
    std::array<Fillings, 2> together;
    /// For the cells of the first sum, then those of the second.
    Yield yield;
};

/// The options are those of the first sum's cells, then those of the second's.
std::optional<Sharing> sharingOf(const TwoEquations& equations, const CellOptions& options);

} // namespace nonet
