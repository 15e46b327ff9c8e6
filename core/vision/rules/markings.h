#pragma once

#include "core/model/digits.h"
#include "core/vision/rules/borders.h"

namespace nonet::vision {

/// The borders that a line crosses, or on which a dot or a letter sits.
int countMarkedBorders(const std::vector<Border>& borders);

/// The empty cells that hold something too large for a note: a circle, a square or a line.
int countMarkedCells(const Sheet& sheet, const Grid& values);

/// Whether something is written beside the rows and the columns.
bool hasCluesOutside(const cv::Mat& picture, const Mesh& mesh, float usualInk);

} // namespace nonet::vision
