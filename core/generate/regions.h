#pragma once

#include "core/model/random.h"
#include "core/model/shape.h"

namespace nonet {

/// Connected, irregular regions that a full grid of the frame obeys, as in Layout::regions. Empty
/// if the grid leaves too many of the boxes as they are. They start as its boxes and trade cells of
/// equal value, so they always have a solution.
std::optional<std::vector<int>> randomRegions(const Shape& frame, const Grid& solution,
                                              Random& random);

} // namespace nonet
