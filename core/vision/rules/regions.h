#pragma once

#include "core/vision/rules/borders.h"

namespace nonet::vision {

/// What the grid's regions may be, as for Layout::regions, the likeliest first: those that its
/// heavy lines or its colours mark out, and then boxes.
std::vector<std::vector<int>> likelyRegions(const Sheet& sheet, const std::vector<Border>& borders);

} // namespace nonet::vision
