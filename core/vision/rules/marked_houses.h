#pragma once

#include "core/model/layout.h"
#include "core/vision/sheet.h"

namespace nonet::vision {

/// The layout with the diagonals and windows that the grid marks, by a line or by shading.
Layout withMarkedHouses(Layout layout, const Sheet& sheet, const Grid& values);

} // namespace nonet::vision
