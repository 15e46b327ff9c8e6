#include "ui/paint/layers.h"

namespace nonet {

void paintBoard(QPainter& painter, const BoardGeometry& geometry, const Scene& scene,
                const Theme& theme)
{
    const Canvas canvas{painter, geometry, scene, theme};
    painter.save();
    // Grounds and lines lie on whole pixels; only what is round or slanted is smoothed.
    painter.setRenderHint(QPainter::Antialiasing, false);
    paintGround(canvas);
    if (!scene.hidden) {
        paintLines(canvas);
        paintSelection(canvas);
        painter.setRenderHint(QPainter::Antialiasing);
        paintStrokes(canvas, Stroke::Layer::OverGrid);
        paintDigits(canvas);
        paintMarks(canvas);
    }
    painter.restore();
}

} // namespace nonet
