#pragma once

#include "core/model/cage.h"
#include "core/vision/network.h"
#include "core/vision/rules/borders.h"

namespace nonet::vision {

struct SeenCages {
    /// The same cages with each likely set of sums, the likeliest first. There is at least one.
    std::vector<std::vector<Cage>> readings{{}};
    /// With each sum as it looks by itself.
    std::vector<Cage> asRead;
    /// The first cell of each cage whose sum is hard to see.
    std::vector<Cell> doubts;
    /// How far inside a cell their outlines end, in the sheet's pixels.
    int inset = 0;
};

/// A killer's cages, outlined inside their cells or by heavy borders, each with its sum in its
/// first cell. Empty for any other grid.
SeenCages readCages(const Sheet& sheet, const std::vector<Border>& borders, const Grid& values,
                    Networks& networks);

} // namespace nonet::vision
