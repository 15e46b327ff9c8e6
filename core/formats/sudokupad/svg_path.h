#pragma once

#include "core/model/spot.h"

#include <string_view>
#include <vector>

namespace nonet::sudokupad {

/// Runs of straight pieces. One that is closed ends on its first point.
using Runs = std::vector<std::vector<Spot>>;

/// Flattens the `d` of an SVG path. As in a browser, a fault ends the path. So does the first
/// command after `mostPoints` is passed.
Runs flattenPath(std::string_view data, std::size_t mostPoints);

/// Applies an SVG `transform`. Returns by how much it scales lengths.
double transformRuns(Runs& runs, std::string_view transform);

} // namespace nonet::sudokupad
