#include "core/formats/fpuzzles/drawings.h"

#include "core/formats/documents/json_values.h"
#include "core/formats/fpuzzles/item.h"

#include <QRegularExpression>

namespace nonet::fpuzzles {
namespace {

constexpr std::array drawingKeys{"line", "circle", "rectangle", "text", "cage"};
constexpr auto white = "#FFFFFF";

/// Editors that know more rules than f-puzzles draw them too, and mark the drawing as theirs.
bool isMarked(const QJsonObject& drawing)
{
    constexpr std::array marks{"fromConstraint", "isNewConstraint", "isLLConstraint",
                               "fromRangskSolver"};
    return std::ranges::any_of(
        marks, [&](const char* mark) { return json::isSet(drawing[QLatin1String(mark)]); });
}

bool liesOn(const QJsonValue& names, const CellSet& clued, const Shape& shape)
{
    if (names.isArray()) {
        const QJsonArray list = names.toArray();
        return std::all_of(list.begin(), list.end(),
                           [&](const QJsonValue& name) { return liesOn(name, clued, shape); });
    }
    const std::optional<Location> place = placeNamed(names);
    const std::optional<Cell> cell = place ? shape.cellAt(*place) : std::nullopt;
    return !cell || clued.has(*cell);
}

/// SudokuPad takes settings from cages with a clue such as "msgcorrect: Well done".
bool isSetting(const QJsonObject& drawing)
{
    static const QRegularExpression form(QStringLiteral("^\\w{4,}: "));
    return form.match(drawing["value"].toString()).hasMatch();
}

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

bool isDrawingKey(const QString& key) { return std::ranges::count(drawingKeys, key) > 0; }

void noteDrawings(const QJsonObject& root, const Shape& shape, Leftovers& leftovers)
{
    CellSet clued;
    for (const Clue& clue : shape.clues())
        clued |= CellSet(clue.cells);
    for (const char* key : drawingKeys) {
        for (const QJsonValue each : root[QLatin1String(key)].toArray()) {
            const QJsonObject drawing = each.toObject();
            const bool showsClue = isMarked(drawing) && liesOn(drawing["cells"], clued, shape)
                && liesOn(drawing["lines"], clued, shape);
            if (!showsClue && !isSetting(drawing))
                leftovers.add(Leftover::Drawing, Leftover::Rule, key);
        }
    }
}

bool hasFog(const QJsonObject& root)
{
    const QJsonArray cages = root["cage"].toArray();
    return std::any_of(cages.begin(), cages.end(), [](const QJsonValue& cage) {
        const QString clue = cage["value"].toString().toUpper();
        return clue == "FOW" || clue == "FOGLIGHT";
    });
}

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
