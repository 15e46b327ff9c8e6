#include "core/rules/strokes.h"
#include "ui/paint/emblem.h"
#include "ui/paint/layers.h"

#include <QLineF>

#include <algorithm>

namespace nonet {
namespace {

/// The one tint that looks like these two, the second on top.
QColor stacked(const QColor& under, const QColor& over)
{
    const float alpha = 1 - (1 - under.alphaF()) * (1 - over.alphaF());
    QColor share = over;
    share.setAlphaF(alpha > 0 ? std::min(1.0F, over.alphaF() / alpha) : 0);
    QColor both = blend(under, share);
    both.setAlphaF(alpha);
    return both;
}

/// The colour of each cell, built up from translucent tints.
class Ground {
public:
    explicit Ground(const Canvas& canvas)
        : scene_(canvas.scene), theme_(canvas.theme),
          colours_(scene_.shape().cellCount(), theme_.surface), bases_(colours_),
          veils_(scene_.shape().cellCount(), Qt::transparent)
    {
        if (scene_.hidden)
            return;
        if (!scene_.shape().asDrawn())
            shadeHiddenHouses();
        if (!scene_.isExplaining()) {
            tintSelection();
            for (const Cell cell : scene_.filtered())
                replace(cell, theme_.tone(Tone::Pattern).tint);
            tintPaints();
        }
        tintMarks();
        for (const Cell cell : scene_.amiss())
            replace(cell, theme_.tone(Tone::Wrong).tint);
    }

    const CellMap<QColor>& colours() const { return colours_; }
    /// The same in two coats: an opaque one, and a translucent one on top.
    const CellMap<QColor>& bases() const { return bases_; }
    const CellMap<QColor>& veils() const { return veils_; }

private:
    void tint(const CellSet& cells, const QColor& colour)
    {
        for (const Cell cell : cells) {
            colours_[cell] = blend(colours_[cell], colour);
            veils_[cell] = stacked(veils_[cell], colour);
        }
    }

    void replace(Cell cell, const QColor& colour)
    {
        colours_[cell] = blend(theme_.surface, colour);
        bases_[cell] = theme_.surface;
        veils_[cell] = colour;
    }

    void shadeHiddenHouses()
    {
        CellSet cells;
        const bool shadesDiagonals = !linesDiagonals(scene_.shape());
        for (const House& house : scene_.shape().houses()) {
            if (house.kind == HouseKind::Extra
                || (house.kind > HouseKind::Column && shadesDiagonals))
                cells |= house.set;
        }
        for (const Cell cell : cells)
            colours_[cell] = bases_[cell] = blend(theme_.surface, theme_.shade);
    }

    void tintSelection()
    {
        if (!scene_.selection)
            return;
        const auto& [cursor, selected] = *scene_.selection;
        const Digit value = scene_.sought();
        CellSet sameValue;
        for (const Cell cell : scene_.shape().cells()) {
            if (scene_.showsSameValue && value != noDigit && scene_.board[cell].value == value)
                sameValue.add(cell);
        }
        if (scene_.showsPeers && selected.count() == 1)
            tint(scene_.shape().peers(cursor) - sameValue, theme_.houseTint);
        tint(sameValue - selected, theme_.sameValueTint);
        tint(selected, theme_.selectionTint);
    }

    void tintPaints()
    {
        for (const Cell cell : scene_.shape().cells()) {
            // A split cell is left bare, and gets its wedges afterwards.
            if (const Digits colours = scene_.board[cell].colours; colours.isSingle())
                replace(cell, theme_.paints[colours.first() - 1]);
            else if (!colours.empty())
                replace(cell, Qt::transparent);
        }
    }

    /// A later tint replaces an earlier one: mixed, they would match no coloured word.
    void tintMarks()
    {
        for (const Marks::Tint& mark : scene_.marks.tints) {
            for (const Cell cell : mark.cells)
                replace(cell, theme_.tone(mark.tone).tint);
        }
    }

    const Scene& scene_;
    const Theme& theme_;
    CellMap<QColor> colours_;
    CellMap<QColor> bases_;
    CellMap<QColor> veils_;
};

/// A run of one colour is one rectangle: quicker, and a PDF shows no seams in it.
void fillCells(const Canvas& canvas, const CellMap<QColor>& colours)
{
    const Shape& shape = canvas.scene.shape();
    for (std::span<const Cell> rest = shape.cells(); !rest.empty();) {
        const Location start = shape.locationOf(rest[0]);
        const QColor& colour = colours[rest[0]];
        int length = 1;
        while (length < std::ssize(rest) && colours[rest[length]] == colour
               && shape.locationOf(rest[length]) == Location{start.row, start.column + length})
            ++length;
        if (colour.alpha() > 0) {
            canvas.painter.fillRect(
                QRectF(canvas.geometry.cornerAt(start),
                       canvas.geometry.cornerAt({start.row + 1, start.column + length})),
                colour);
        }
        rest = rest.subspan(length);
    }
}

/// A wedge for each colour, clockwise from the top. The first cut leans, so that it is not taken
/// for a line of the grid.
void paintWedges(const Canvas& canvas, Cell cell)
{
    constexpr double firstCut = 65;
    const Digits colours = canvas.scene.board[cell].colours;
    const QRectF rect = canvas.geometry.cellRect(cell);
    const QRectF area = rect.translated(-rect.center());
    const double sweep = 360.0 / colours.count();
    QPainter& painter = canvas.painter;
    double cut = firstCut;
    for (const Digit colour : colours) {
        painter.save();
        painter.translate(rect.center());
        painter.setRenderHint(QPainter::Antialiasing);
        QPolygonF wedge({QPointF()});
        for (const double part : {0.0, 0.5, 1.0})
            wedge << QLineF::fromPolar(2 * rect.width(), cut - part * sweep).p2();
        painter.setPen(Qt::NoPen);
        painter.setBrush(canvas.theme.paints[colour - 1]);
        painter.drawPolygon(wedge.intersected(area));
        if (canvas.showsPatterns()) {
            // The foot of the cell, turned into the wedge.
            painter.rotate(270 - cut + sweep / 2);
            paintEmblem(painter, area - QMarginsF(1, 0, 1, 0.3) * (area.width() / 8), colour,
                        canvas.theme.note);
        }
        painter.restore();
        cut -= sweep;
    }
}

} // namespace

void paintGround(const Canvas& canvas, const std::function<void()>& paintBetween)
{
    const Ground ground(canvas);
    const Shape& shape = canvas.scene.shape();
    if (!paintBetween) {
        fillCells(canvas, ground.colours());
    } else {
        // Strokes are opaque, and would hide the tint of a cell that they fill.
        fillCells(canvas, ground.bases());
        paintBetween();
        fillCells(canvas, ground.veils());
    }
    if (canvas.scene.hidden || canvas.scene.isExplaining())
        return;
    for (const Cell cell : shape.cells()) {
        const Digits colours = canvas.scene.board[cell].colours;
        if (colours.isSingle() && canvas.showsPatterns()) {
            paintEmblem(canvas.painter, canvas.geometry.cellRect(cell), colours.first(),
                        canvas.theme.note);
        } else if (colours.count() > 1 && !canvas.scene.amiss().has(cell)) {
            paintWedges(canvas, cell);
        }
    }
}

} // namespace nonet
