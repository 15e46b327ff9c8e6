#include "core/formats/fpuzzles/item.h"

#include "core/formats/documents/json_values.h"
#include "core/formats/layouts.h"

#include <QRegularExpression>

namespace nonet::fpuzzles {

namespace {

/// From a name such as "R12C3". The margin is row or column -1, or the grid's size.
std::optional<Location> placeNamed(const QJsonValue& name)
{
    static const QRegularExpression form(QStringLiteral("^[Rr](\\d{1,2})[Cc](\\d{1,2})$"));
    const QRegularExpressionMatch match = form.match(name.toString());
    if (!match.hasMatch())
        return std::nullopt;
    return Location{match.capturedView(1).toInt() - 1, match.capturedView(2).toInt() - 1};
}

} // namespace

std::optional<Location> stepNamed(const QJsonValue& name)
{
    const QString letters = name.toString().trimmed().toUpper();
    if (!QStringList{"UL", "UR", "DL", "DR"}.contains(letters))
        return std::nullopt;
    return Location{letters[0] == u'U' ? -1 : 1, letters[1] == u'L' ? -1 : 1};
}

QString nameOf(Location place)
{
    return QStringLiteral("R%1C%2").arg(place.row + 1).arg(place.column + 1);
}

QString nameOf(const Shape& shape, Cell cell) { return nameOf(shape.locationOf(cell)); }

QJsonArray namesOf(const Shape& shape, std::span<const Cell> cells)
{
    QJsonArray names;
    for (const Cell cell : cells)
        names.append(nameOf(shape, cell));
    return names;
}

Location marginOf(const Shape& shape, const Clue& clue)
{
    const Location first = shape.locationOf(clue.cells.front());
    const Location step = shape.stepInwards(clue.cells);
    return {first.row - step.row, first.column - step.column};
}

Item::Item(QJsonObject object, const ClueKind& kind, int side)
    : object_(std::move(object)), kind_(kind), side_(side)
{}

std::vector<Cell> Item::cells(const QJsonValue& names)
{
    std::vector<Cell> cells;
    for (const QJsonValue name : names.isArray() ? names.toArray() : QJsonArray{names}) {
        const std::optional<Location> place = placeNamed(name);
        const std::optional<Cell> cell = place ? cellOfSquare(*place, side_) : std::nullopt;
        if (!cell) {
            reject();
            return {};
        }
        cells.push_back(*cell);
    }
    return cells;
}

std::vector<Cell> Item::cellsFromMargin(std::optional<Location> step)
{
    const QJsonValue name = (*this)["cell"];
    const int size = side_;
    std::vector<Cell> cells;
    if (std::optional<Location> place = placeNamed(name); place && !cellOfSquare(*place, size)) {
        const auto inwards = [&](int index) { return int{index < 0} - int{index >= size}; };
        const Location way = step.value_or(Location{inwards(place->row), inwards(place->column)});
        const auto next = [&] {
            place = {place->row + way.row, place->column + way.column};
            return cellOfSquare(*place, size);
        };
        while (const std::optional<Cell> cell = next())
            cells.push_back(*cell);
    }
    if (cells.empty())
        reject();
    return cells;
}

std::optional<int> Item::number(const QJsonValue& value)
{
    if (value.isUndefined() || value.isNull() || value == QString())
        return std::nullopt;
    const std::optional<int> number = json::toNumber(value);
    if (!number || *number > maxClueNumber)
        reject();
    return number;
}

void Item::add(std::vector<Cell> cells, std::vector<int> numbers)
{
    if (std::ssize(cells) > maxClueCells)
        reject();
    // One more than the limit is enough for the puzzle to be refused.
    else if (!cells.empty() && std::ssize(clues_) <= maxClues)
        clues_.push_back({&kind_, std::move(cells), std::move(numbers)});
}

} // namespace nonet::fpuzzles
