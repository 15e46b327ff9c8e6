#pragma once

// The layers of paintBoard(), from the bottom up.

#include "ui/paint/painter.h"

#include <QPainter>

namespace nonet {

struct Canvas {
    QPainter& painter;
    const BoardGeometry& geometry;
    const Scene& scene;
    const Theme& theme;
};

/// The cells, with the strokes that lie under the grid.
void paintGround(const Canvas& canvas);
void paintLines(const Canvas& canvas);
void paintSelection(const Canvas& canvas);
void paintStrokes(const Canvas& canvas, Stroke::Layer layer);
void paintDigits(const Canvas& canvas);
void paintMarks(const Canvas& canvas);

/// The size of a note's text in its place.
inline double noteSize(const QRectF& slot)
{
    return std::min(slot.height() * 0.8, slot.width() * 0.95) + 0.5;
}

} // namespace nonet
