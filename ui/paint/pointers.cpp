#include "ui/paint/pointers.h"

#include <QPainter>

namespace nonet {
namespace {

constexpr double smallestLineNumber = 8;

void paintStrip(QPainter& painter, const BoardGeometry& geometry, const QRectF& strip,
                int Location::*axis, const CellSet& lit, const Theme& theme)
{
    const Shape& shape = geometry.shape();
    const bool isRows = axis == &Location::row;
    const int count = isRows ? shape.rowCount() : shape.columnCount();
    std::vector<bool> isLit(count + 2);
    for (const Cell cell : lit)
        isLit[shape.locationOf(cell).*axis + 1] = true;

    const double thickness = isRows ? strip.width() : strip.height();
    const int size =
        qRound(std::max(smallestLineNumber, std::min(geometry.pitch() * 0.52, thickness * 0.64)));
    const QFont plain = boardFont(size, QFont::Medium);
    const QFont bold = boardFont(size, QFont::Bold);
    // Where numbers of two figures would run together, every second one is left out.
    const bool isCrowded = !isRows && size * 1.45 > geometry.pitch();
    painter.setClipRect(strip);
    for (int number = 1; number <= count; ++number) {
        const bool isBesideLit = isLit[number - 1] || isLit[number + 1];
        const bool givesWay =
            isLit[number] ? isBesideLit && number % 2 == 0 : isBesideLit || number % 2 == 0;
        if (isCrowded && number > 9 && givesWay)
            continue;
        const QPointF middle = geometry.pointAt({number - 0.5, number - 0.5});
        QRectF box(0, 0, 2 * thickness, thickness);
        box.moveCenter(isRows ? QPointF(strip.center().x() - 1, middle.y())
                              : QPointF(middle.x(), strip.center().y() - 1));
        painter.setFont(isLit[number] ? bold : plain);
        painter.setPen(isLit[number] ? theme.accent : theme.quietText);
        painter.drawText(box, Qt::AlignCenter, QString::number(number));
    }
}

} // namespace

LabelStrips labelStripsOf(const BoardGeometry& geometry, const QRectF& view, double thickness)
{
    const QRectF outer = geometry.outerRect();
    const double left = std::max(view.left(), outer.left() - thickness - 1);
    const double top = std::max(view.top(), outer.top() - thickness - 1);
    return {{QPointF(left, top + thickness), QPointF(left + thickness, view.bottom())},
            {QPointF(left + thickness, top), QPointF(view.right(), top + thickness)}};
}

void paintLabels(QPainter& painter, const BoardGeometry& geometry, const LabelStrips& strips,
                 const CellSet& lit, const Theme& theme)
{
    painter.save();
    paintStrip(painter, geometry, strips.rows, &Location::row, lit, theme);
    paintStrip(painter, geometry, strips.columns, &Location::column, lit, theme);
    painter.restore();
}

void paintLitCells(QPainter& painter, const BoardGeometry& geometry, const CellSet& cells,
                   const Theme& theme)
{
    const Shape& shape = geometry.shape();
    QColor wash = theme.accent;
    wash.setAlphaF(0.14F);
    QList<QLineF> edges;
    for (const Cell cell : cells) {
        const QRectF rect = geometry.cellRect(cell);
        const Location at = shape.locationOf(cell);
        const auto addEdge = [&](Location beyond, QPointF from, QPointF to) {
            if (const std::optional<Cell> other = shape.cellAt(beyond);
                !other || !cells.has(*other))
                edges.append({from, to});
        };
        painter.fillRect(rect, wash);
        addEdge({at.row - 1, at.column}, rect.topLeft(), rect.topRight());
        addEdge({at.row + 1, at.column}, rect.bottomLeft(), rect.bottomRight());
        addEdge({at.row, at.column - 1}, rect.topLeft(), rect.bottomLeft());
        addEdge({at.row, at.column + 1}, rect.topRight(), rect.bottomRight());
    }
    painter.setPen(QPen(theme.accent,
                        2 * geometry.snap(std::clamp(geometry.pitch() / 30, 1.0, 3.0)),
                        Qt::SolidLine, Qt::SquareCap));
    painter.drawLines(edges);
}

} // namespace nonet
