#include "core/formats/fpuzzles/drawings.h"

#include "core/formats/fpuzzles/item.h"

namespace nonet::fpuzzles {
namespace {

constexpr auto white = "#FFFFFF";

QJsonObject figure(const QJsonValue& place, double side, const char* fill, const char* outline)
{
    return {{"cells", QJsonArray{place}}, {"width", side},     {"height", side}, {"baseC", fill},
            {"outlineC", outline},        {"fontC", "#000000"}};
}

void drawLine(const Clue& clue, const Easel& easel, double width)
{
    easel.add("line",
              {{"lines", QJsonArray{QJsonValue(namesOf(easel.shape, clue.cells))}},
               {"outlineC", easel.colour},
               {"width", width}});
}

void drawNumber(const char* kind, const Clue& clue, const Easel& easel)
{
    QJsonObject frame = figure(nameOf(marginOf(easel.shape, clue)), 0.8, white, easel.colour);
    frame["value"] = QString::number(clue.numbers.front());
    easel.add(kind, frame);
}

} // namespace

void Easel::add(const char* kind, QJsonObject drawing) const
{
    drawing["fromConstraint"] = key;
    QJsonArray drawings = root.take(QLatin1String(kind)).toArray();
    drawings.append(drawing);
    root[QLatin1String(kind)] = drawings;
}

namespace looks {

void line(const Clue& clue, const Easel& easel) { drawLine(clue, easel, 0.35); }

void lineWithBulb(const Clue& clue, const Easel& easel)
{
    line(clue, easel);
    easel.add("circle",
              figure(nameOf(easel.shape, clue.cells.front()), 0.7, easel.colour, easel.colour));
}

void lineWithRings(const Clue& clue, const Easel& easel)
{
    drawLine(clue, easel, 0.12);
    for (const Cell end : {clue.cells.front(), clue.cells.back()})
        easel.add("circle", figure(nameOf(easel.shape, end), 0.8, white, easel.colour));
}

void lineWithDiamonds(const Clue& clue, const Easel& easel)
{
    drawLine(clue, easel, 0.2);
    for (const Cell end : {clue.cells.front(), clue.cells.back()}) {
        QJsonObject diamond = figure(nameOf(easel.shape, end), 0.6, white, easel.colour);
        diamond["angle"] = 45;
        easel.add("rectangle", diamond);
    }
}

void shade(const Clue& clue, const Easel& easel)
{
    easel.add("rectangle",
              figure(nameOf(easel.shape, clue.cells.front()), 0.9, easel.colour, easel.colour));
}

void sign(const Clue& clue, const Easel& easel)
{
    const Location larger = easel.shape.locationOf(clue.cells.front());
    const Location smaller = easel.shape.locationOf(clue.cells.back());
    const char* across = larger.column < smaller.column ? ">" : "<";
    const char* down = larger.row < smaller.row ? "∨" : "∧";
    easel.add("text",
              {{"cells", namesOf(easel.shape, clue.cells)},
               {"value", larger.row == smaller.row ? across : down},
               {"fontC", easel.colour},
               {"size", 0.6}});
}

void numberInRing(const Clue& clue, const Easel& easel) { drawNumber("circle", clue, easel); }

void numberInSquare(const Clue& clue, const Easel& easel) { drawNumber("rectangle", clue, easel); }

} // namespace looks
} // namespace nonet::fpuzzles
