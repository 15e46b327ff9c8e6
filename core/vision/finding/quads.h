#pragma once

#include "core/vision/finding/line_probe.h"

namespace nonet::vision {

/// The nearly square outlines at one level of the pyramid, largest first, in the picture's own
/// pixels. Any of them may be a cell, a box or a whole grid.
std::vector<Corners> findQuads(const Pyramid& pyramid, int level, Lines lines);

/// Clockwise from the top left.
Corners inOrder(Corners corners);

} // namespace nonet::vision
