#pragma once

// Reads Sudokus from pictures. `finding` traces the lines of each grid, and a Sheet presses it
// flat. `digits` reads its cells and tells print from pen, `rules` reads its regions, cages and
// diagonals, and `proofread` lets the solver choose among the likely readings.

#include "core/model/puzzle.h"
#include "core/play/board.h"
#include "core/vision/mesh.h"

#include <functional>
#include <optional>

namespace nonet::vision {

/// What one grid of a picture shows.
struct Sighting {
    /// Print, with the regions, diagonals and cages. It need not have one solution.
    Puzzle puzzle;
    /// The givens, with the player's entries and notes.
    Board board;
    /// The cells that a person should compare with the picture, in reading order. Never empty
    /// unless the puzzle has exactly one solution.
    std::vector<Cell> doubts;
    /// The grid has lines, dots or the like that are not in `puzzle`.
    bool hasUnreadMarkings = false;
    /// From the top left of the upright grid.
    Corners corners;
    /// The grid alone: upright, square, with even cells and no margin. RGB.
    cv::Mat straightened;
};

/// Told what share of the work is done, from 0 to 1.
using Progress = std::function<void(double)>;

/// Every grid of an RGB picture, in reading order. Empty if it shows no Sudoku.
std::vector<Sighting> readGrids(const cv::Mat& picture, const Progress& progress = {});

/// The grid within corners that a person has marked, roughly and starting from any of them.
std::optional<Sighting> readGridAt(const cv::Mat& picture, const Corners& corners);

} // namespace nonet::vision
