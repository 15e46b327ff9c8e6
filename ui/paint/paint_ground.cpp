#include "ui/paint/emblem.h"
#include "ui/paint/layers.h"

namespace nonet {
namespace {

/// The colour of each cell, built up from translucent tints.
class Ground {
public:
    explicit Ground(const Canvas& canvas)
        : scene_(canvas.scene), theme_(canvas.theme),
          colours_(scene_.shape().cellCount(), theme_.surface)
    {
        if (scene_.hidden)
            return;
        shadeHiddenHouses();
        if (!scene_.isExplaining()) {
            tintSelection();
            tintPaints();
        }
        tintMarks();
        for (const Cell cell : scene_.amiss())
            colours_[cell] = blend(theme_.surface, theme_.tone(Tone::Wrong).tint);
    }

    const QColor& colourOf(Cell cell) const { return colours_[cell]; }

private:
    void tint(const CellSet& cells, const QColor& colour)
    {
        for (const Cell cell : cells)
            colours_[cell] = blend(colours_[cell], colour);
    }

    void shadeHiddenHouses()
    {
        CellSet cells;
        for (const House& house : scene_.shape().houses()) {
            if (house.kind > HouseKind::Column)
                cells |= house.set;
        }
        tint(cells, theme_.shade);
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
            if (const int colour = scene_.board[cell].colour; colour != 0)
                colours_[cell] = blend(theme_.surface, theme_.paints[colour - 1]);
        }
    }

    /// A later tint replaces an earlier one: mixed, they would match no coloured word.
    void tintMarks()
    {
        for (const Marks::Tint& mark : scene_.marks.tints) {
            for (const Cell cell : mark.cells)
                colours_[cell] = blend(theme_.surface, theme_.tone(mark.tone).tint);
        }
    }

    const Scene& scene_;
    const Theme& theme_;
    CellMap<QColor> colours_;
};

} // namespace

void paintGround(const Canvas& canvas)
{
    const Ground ground(canvas);
    const Shape& shape = canvas.scene.shape();
    // A run of one colour is one rectangle: quicker, and a PDF shows no seams in it.
    for (std::span<const Cell> rest = shape.cells(); !rest.empty();) {
        const Location start = shape.locationOf(rest[0]);
        int length = 1;
        while (length < std::ssize(rest)
               && ground.colourOf(rest[length]) == ground.colourOf(rest[0])
               && shape.locationOf(rest[length]) == Location{start.row, start.column + length})
            ++length;
        canvas.painter.fillRect(
            QRectF(canvas.geometry.cornerAt(start),
                   canvas.geometry.cornerAt({start.row + 1, start.column + length})),
            ground.colourOf(rest[0]));
        rest = rest.subspan(length);
    }
    if (canvas.scene.hidden || canvas.scene.isExplaining())
        return;
    for (const Cell cell : shape.cells()) {
        if (const int colour = canvas.scene.board[cell].colour; colour != 0)
            paintEmblem(canvas.painter, canvas.geometry.cellRect(cell), colour, canvas.theme.note);
    }
}

} // namespace nonet
