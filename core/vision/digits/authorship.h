#pragma once

#include "core/vision/digits/alphabet.h"

namespace nonet::vision {

/// For each cell, the logarithm of the odds that a digit in it is a given and not the player's.
using GivenOdds = CellMap<float>;

/// Whether a person has written in the grid.
bool isFilledByHand(const CellMap<Glance>& glances, bool isFlat);

/// The ways to tell the givens from the entries, the most convincing first. The solver chooses.
///
/// On paper that is print against pen. An app may show its givens by their weight, by their tiles
/// or by their colour, and use the other two for highlights and mistakes.
std::vector<GivenOdds> waysToTellGivens(const Sheet& sheet, const CellMap<Glance>& glances,
                                        bool isFlat);

} // namespace nonet::vision
