#pragma once

#include "core/model/shape.h"

namespace nonet {

/// The rule of 45 for every kind of sum: a house, or a band of them, has a known total, and taking
/// the shape's sums from that leaves a sum over few cells. Returns those that say enough to pay.
std::vector<Constraint> impliedSums(const Shape& shape, std::span<const CellSet> houses,
                                    const CellMap<CellSet>& peers);

} // namespace nonet
