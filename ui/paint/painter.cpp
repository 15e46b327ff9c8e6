#include "ui/paint/layers.h"

namespace nonet {
namespace {

void paintWithStrokes(const Canvas& canvas)
{
    if (std::ranges::count(canvas.geometry.drawing().strokes, Stroke::Layer::UnderGrid,
                           &Stroke::layer)
        == 0)
        paintGround(canvas);
    else
        paintGround(canvas, [&] { paintStrokes(canvas, Stroke::Layer::UnderGrid); });
    paintThinLines(canvas);
    paintConflictCorners(canvas);
    paintHeavyLines(canvas);
    paintSelection(canvas);
    paintStrokes(canvas, Stroke::Layer::OverGrid);
}

/// A setter may cover whole cells, so all that answers the player lies on top.
void paintAsDrawn(const Canvas& canvas)
{
    paintSheet(canvas);
    paintGround(canvas, [&] {
        paintFog(canvas);
        paintArtwork(canvas, false);
        if (canvas.scene.shape().asDrawn()->hasGridLines)
            paintThinLines(canvas);
        paintHeavyLines(canvas);
        paintArtwork(canvas, true);
    });
    paintConflictCorners(canvas);
    paintClueOutlines(canvas);
    if (!canvas.scene.selection)
        return;
    // Faintly across the dots on its edges too, since they may hide most of it.
    canvas.painter.save();
    canvas.painter.setOpacity(0.3);
    paintSelection(canvas);
    canvas.painter.setOpacity(1);
    const QRectF reach =
        canvas.geometry.outerRect() + QMarginsF(1, 1, 1, 1) * canvas.geometry.pitch();
    canvas.painter.setClipRegion(QRegion(reach.toAlignedRect()) - marksOnSelection(canvas),
                                 Qt::IntersectClip);
    paintSelection(canvas);
    canvas.painter.restore();
}

} // namespace

void paintBoard(QPainter& painter, const BoardGeometry& geometry, const Scene& scene,
                const Theme& theme)
{
    const Canvas canvas{painter, geometry, scene, theme, scene.fogged()};
    painter.save();
    // Grounds and lines lie on whole pixels; only what is round or slanted is smoothed.
    painter.setRenderHint(QPainter::Antialiasing, false);
    if (scene.hidden) {
        paintGround(canvas);
    } else {
        (scene.shape().asDrawn() ? paintAsDrawn : paintWithStrokes)(canvas);
        painter.setRenderHint(QPainter::Antialiasing);
        if (!scene.isExplaining())
            paintPlayersMarks(canvas);
        paintDigits(canvas);
        paintMarks(canvas);
    }
    painter.restore();
}

} // namespace nonet
