#include "core/formats/fpuzzles/item.h"

#include "core/formats/documents/json_values.h"
#include "core/formats/layouts.h"
#include "core/formats/wording.h"

#include <QRegularExpression>

namespace nonet::fpuzzles {

std::optional<Location> placeNamed(const QJsonValue& name)
{
    static const QRegularExpression form(QStringLiteral("^[Rr](\\d{1,2})[Cc](\\d{1,2})$"));
    const QRegularExpressionMatch match = form.match(name.toString());
    if (!match.hasMatch())
        return std::nullopt;
    return Location{match.capturedView(1).toInt() - 1, match.capturedView(2).toInt() - 1};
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

Item::Item(QJsonObject object, QString key, int ordinal, const ClueKind& kind, Layout& layout)
    : object_(std::move(object)), key_(std::move(key)), ordinal_(ordinal), kind_(kind),
      layout_(layout)
{}

std::vector<Cell> Item::cells(const QJsonValue& names)
{
    std::vector<Cell> cells;
    for (const QJsonValue name : names.isArray() ? names.toArray() : QJsonArray{names}) {
        const std::optional<Location> place = placeNamed(name);
        const std::optional<Cell> cell = place ? cellOfSquare(*place, layout_.size) : std::nullopt;
        if (!cell) {
            refusePlace(name);
            return {};
        }
        cells.push_back(*cell);
    }
    return cells;
}

std::vector<Cell> Item::cellsFromMargin(std::optional<Location> step)
{
    const QJsonValue name = (*this)["cell"];
    const int size = layout_.size;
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
        refusePlace(name);
    return cells;
}

std::optional<int> Item::number(const QJsonValue& value)
{
    if (value.isUndefined() || value.isNull() || value == QString())
        return std::nullopt;
    const std::optional<int> number = json::toNumber(value);
    if (!number)
        refuseValue(value);
    return number;
}

void Item::add(std::vector<Cell> cells, std::vector<int> numbers)
{
    // One more than the limit is enough for the layout to be refused.
    if (!fault_ && !cells.empty() && std::ssize(layout_.clues) <= maxClues)
        layout_.clues.push_back({&kind_, std::move(cells), std::move(numbers)});
}

void Item::refuse(ReadError error)
{
    if (!fault_)
        fault_ = std::move(error);
}

void Item::refuseValue(const QJsonValue& value)
{
    refuse({Formats::tr("Clue %1 under “%2” has the value “%3”, which that rule does not take.")
                .arg(QString::number(ordinal_), key_, excerpt(json::textOf(value)))});
}

void Item::refusePlace(const QJsonValue& name)
{
    const std::string text = json::textOf(name);
    refuse({text.empty() ? Formats::tr("Clue %1 under “%2” does not say where it lies.")
                               .arg(QString::number(ordinal_), key_)
                         : Formats::tr("Clue %1 under “%2” names “%3”, where no such clue can lie.")
                               .arg(QString::number(ordinal_), key_, excerpt(text))});
}

} // namespace nonet::fpuzzles
