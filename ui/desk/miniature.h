#pragma once

#include "core/model/shape.h"
#include "ui/paint/theme.h"

#include <QRect>

class QPainter;

namespace nonet {

/// An empty board, too small to play on, that shows its rules at a glance.
void paintMiniature(QPainter& painter, const QRect& area, const ShapePtr& shape, Theme theme);

} // namespace nonet
