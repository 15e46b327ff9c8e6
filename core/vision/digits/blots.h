#pragma once

#include "core/vision/sheet.h"

namespace nonet::vision {

/// A patch of ink that hangs together: a digit, a note or a dash.
struct Blot {
    cv::Rect bounds;
    int area = 0;
    /// Of the size of the ink that it was found in, and widened to take in its soft rim.
    cv::Mat mask;
};

std::vector<Blot> blotsIn(const Ink& ink, float threshold);

/// How a cell's value is written.
struct Look {
    Colour colour;
    /// These two are in cells.
    float height = 0;
    float strokeWidth = 0;
};

Look lookOf(const Sheet& sheet, Cell cell);

} // namespace nonet::vision
