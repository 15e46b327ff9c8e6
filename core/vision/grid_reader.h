#pragma once

#include "core/vision/finding/finder.h"
#include "core/vision/network.h"
#include "core/vision/vision.h"

namespace nonet::vision {

struct Reading {
    Lattice lattice;
    Sighting sighting;
    /// Whether the puzzle has exactly one solution.
    bool isSound = false;
};

/// Empty if the cells are not those of a Sudoku: a crossword's, a table's or a calendar's.
std::optional<Reading> readLattice(const cv::Mat& picture, const Lattice& lattice,
                                   Networks& networks);

} // namespace nonet::vision
