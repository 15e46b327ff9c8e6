#include "core/rules/strokes.h"

#include "core/rules/figures.h"
#include "core/rules/rule.h"

#include <algorithm>

namespace nonet {
namespace {

strokes::Bounds boundsOfFigure(const strokes::Path& path)
{
    if (path.points.empty())
        return {};
    const auto [left, right] = std::ranges::minmax(path.points, {}, &Spot::x);
    const auto [top, bottom] = std::ranges::minmax(path.points, {}, &Spot::y);
    const Spot reach = Spot{1, 1} * (path.width / 2);
    return {Spot{left.x, top.y} - reach, Spot{right.x, bottom.y} + reach};
}

strokes::Bounds boundsOfFigure(const strokes::Disc& disc)
{
    const Spot reach = Spot{1, 1} * (disc.radius + disc.width / 2);
    return {disc.centre - reach, disc.centre + reach};
}

strokes::Bounds boundsOfFigure(const strokes::Label& label)
{
    const Spot extent{rules::widthOf(label.text, label.size), label.size};
    const Spot corner = label.startsAtSpot ? label.spot : label.spot - extent * 0.5;
    return {corner, corner + extent};
}

ClueDrawing drawClues(const Shape& shape, bool illustrates, double sumSize)
{
    Sketch sketch(shape, sumSize);
    rules::drawHiddenHouses(sketch);
    for (int index = 0; index < std::ssize(shape.clues()); ++index) {
        const Clue& clue = shape.clues()[index];
        sketch.turnTo(index);
        if (illustrates || clue.kind->anchor != Anchor::Nowhere)
            ruleOf(clue).draw(clue, sketch);
    }
    return std::move(sketch).finish();
}

} // namespace

strokes::Bounds strokes::boundsOf(const Figure& figure)
{
    return std::visit([](const auto& which) { return boundsOfFigure(which); }, figure);
}

bool linesDiagonals(const Shape& shape)
{
    return !shape.cluesBesideCages().empty() || !shape.layout().extraHouses.empty();
}

ClueDrawing drawingOf(const Shape& shape) { return drawingOf(shape, usualSumSize); }

ClueDrawing drawingOf(const Shape& shape, double sumSize)
{
    return drawClues(shape, false, sumSize);
}

ClueDrawing illustrationOf(const Shape& shape) { return drawClues(shape, true, usualSumSize); }

} // namespace nonet
