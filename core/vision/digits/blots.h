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

/// The ink of a blot within these bounds, alone and as large as a value.
Tile enlarged(const Ink& ink, const Blot& blot, cv::Rect bounds);

/// How a cell's value is written.
struct Look {
    Colour colour;
    /// These three are in cells. The drop is from the middle of the cell to that of the digit.
    float height = 0.5F;
    float strokeWidth = 0.05F;
    float drop = 0;
    /// It stands in the middle, in plain ink, with nothing beside it.
    bool isAlone = false;
    Tile closeUp;
};

Look lookOf(const Sheet& sheet, Cell cell);

} // namespace nonet::vision
