#pragma once

#include "core/vision/finding/line_probe.h"

namespace nonet::vision {

/// A square of cells that may be a Sudoku. Only reading it can tell.
struct Lattice {
    Mesh mesh;
    /// Of its lines, from 0 to 1.
    float strength = 0;
    /// Level and even, as in a screenshot or a PDF.
    bool isFlat = false;
    /// Rows or columns were added or left out, to make it a Sudoku's size.
    bool isGuessed = false;
    /// It shares a box with another grid, as in a samurai.
    bool isJoined = false;
};

/// The likeliest first. They may overlap.
///
/// Outlines give the seeds, each seed grows along its lines as far as they go, and what has about
/// the size of a Sudoku is kept. So one clear cell is enough to find a grid that is blurred, bent,
/// or joined to other print.
std::vector<Lattice> findLattices(const Pyramid& pyramid, Lines lines);

/// The grids of each size that fit roughly within the corners.
std::vector<Lattice> latticesAt(const Pyramid& pyramid, const Corners& corners);

} // namespace nonet::vision
