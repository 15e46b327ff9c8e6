#pragma once

#include "core/model/cage.h"
#include "core/vision/network.h"
#include "core/vision/rules/borders.h"

namespace nonet::vision {

struct SeenCages {
    std::vector<Cage> cages;
    /// The first cell of each cage whose sum is not sure.
    std::vector<Cell> doubts;
};

/// A killer's cages, outlined inside their cells or by heavy borders, each with its sum in its first
/// cell. Empty for any other grid.
SeenCages readCages(const Sheet& sheet, const std::vector<Border>& borders, Networks& networks);

} // namespace nonet::vision
