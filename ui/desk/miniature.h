#pragma once

#include "core/generate/variant.h"
#include "core/model/shape.h"
#include "ui/paint/theme.h"

#include <QRect>

class QPainter;

namespace nonet {

/// An empty board, too small to play on, that shows its rules at a glance.
void paintMiniature(QPainter& painter, const QRect& area, const ShapePtr& shape, Theme theme);
/// The picture of one of plainVariants().
void paintMiniature(QPainter& painter, const QRect& area, Variant variant, const Theme& theme);

} // namespace nonet
