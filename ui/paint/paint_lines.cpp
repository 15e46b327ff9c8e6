#include "ui/paint/art/plate.h"
#include "ui/paint/inks.h"
#include "ui/paint/layers.h"

#include <functional>

namespace nonet {
namespace {

using Neighbour = std::optional<Cell>;

/// From one corner of a cell to another, on whole pixels.
void paintRun(const Canvas& canvas, Location from, Location to, double width, const QColor& colour)
{
    const double before = canvas.geometry.snap(width / 2);
    const QRectF run(canvas.geometry.cornerAt(from), canvas.geometry.cornerAt(to));
    canvas.painter.fillRect(
        run.normalized() + QMarginsF(before, before, width - before, width - before), colour);
}

/// Draws a line wherever `divides` holds for the two sides of an edge, joining edges into runs.
void paintEdges(const Canvas& canvas, double width, const QColor& colour,
                const std::function<bool(Neighbour, Neighbour)>& divides)
{
    const Shape& shape = canvas.scene.shape();
    const int extent = std::max(shape.rowCount(), shape.columnCount());
    for (const bool across : {true, false}) {
        const auto at = [&](int line, int step) {
            return across ? Location{line, step} : Location{step, line};
        };
        for (int line = 0; line <= extent; ++line) {
            for (int start = 0, step = 0; step <= extent; ++step) {
                if (divides(shape.cellAt(at(line - 1, step)), shape.cellAt(at(line, step))))
                    continue;
                if (start < step)
                    paintRun(canvas, at(line, start), at(line, step), width, colour);
                start = step + 1;
            }
        }
    }
}

} // namespace

/// A corner cut off in red, so that a conflict shows without its colour.
void paintConflictCorners(const Canvas& canvas)
{
    const double side = std::max(canvas.geometry.pitch() * 0.22, 6.0);
    canvas.painter.save();
    canvas.painter.setRenderHint(QPainter::Antialiasing);
    canvas.painter.setPen(Qt::NoPen);
    canvas.painter.setBrush(canvas.theme.tone(Tone::Wrong).ink);
    for (const Cell cell : canvas.scene.amiss()) {
        const QPointF corner = canvas.geometry.cellRect(cell).topRight();
        canvas.painter.drawPolygon(
            QPolygonF({corner, corner - QPointF(side, 0), corner + QPointF(0, side)}));
    }
    canvas.painter.restore();
}

void paintThinLines(const Canvas& canvas)
{
    const bool hasFrame = canvas.scene.shape().hasHouses();
    const bool isAsDrawn = canvas.scene.shape().asDrawn() != nullptr;
    paintEdges(
        canvas, canvas.geometry.thinLine(),
        isAsDrawn ? gridTintOf(canvas.theme) : canvas.theme.thinLine,
        [&](Neighbour one, Neighbour other) { return hasFrame ? one && other : one || other; });
}

void paintHeavyLines(const Canvas& canvas)
{
    const Shape& shape = canvas.scene.shape();
    if (const auto& plate = canvas.geometry.drawing().plate) {
        for (const auto& [from, to] : plate->outlines())
            paintRun(canvas, from, to, canvas.geometry.heavyLine(), canvas.theme.heavyLine);
    }
    if (!shape.hasHouses())
        return;
    const bool hasRegions = !shape.isLatinSquare();
    paintEdges(canvas, canvas.geometry.heavyLine(), canvas.theme.heavyLine,
               [&](Neighbour one, Neighbour other) {
                   return one && other
                       ? hasRegions && shape.regionOf(*one) != shape.regionOf(*other)
                       : one || other;
               });
}

void paintSelection(const Canvas& canvas)
{
    if (!canvas.scene.selection)
        return;
    const BoardGeometry& geometry = canvas.geometry;
    const CellSet& selected = canvas.scene.selection->cells;
    const auto isSelected = [&](Neighbour cell) { return cell && selected.has(*cell); };
    const double width = geometry.heavyLine() + (geometry.pitch() > 36 ? geometry.thinLine() : 0);
    paintEdges(canvas, width, canvas.theme.accent, [&](Neighbour one, Neighbour other) {
        return isSelected(one) != isSelected(other);
    });
}

} // namespace nonet
