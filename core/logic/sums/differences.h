#pragma once

#include "core/logic/step.h"
#include "core/logic/sums/equation.h"

namespace nonet {

// Some cages cover the base houses, but for the innies that they leave out and the outies where
// they stick out.
//
// Evidence: the groups are the innies and the outies. The total is the outies less the innies.

/// The side that has empty cells and comes to more is the one that is added.
Equation differenceOf(const Evidence& evidence, const Position& position);

} // namespace nonet
