#pragma once

#include "ui/paint/geometry.h"

#include <QLineF>

namespace nonet {

/// The cells that the pointer has passed through on this way, in order. A quick drag skips cells
/// between two events, and a diagonal one clips the corners of others: so this walks the way, and
/// takes a cell only away from its corners.
std::vector<Cell> cellsDraggedOver(const BoardGeometry& geometry, const QLineF& way);

} // namespace nonet
