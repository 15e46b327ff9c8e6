#include "core/formats/sudokupad/values.h"

#include "core/formats/controls.h"
#include "core/formats/documents/json_values.h"

#include <QRegularExpression>

#include <cmath>
#include <set>

namespace nonet::sudokupad {

QJsonValue firstOf(const QJsonObject& object, std::initializer_list<const char*> keys)
{
    for (const char* key : keys) {
        if (QJsonValue value = object[QLatin1String(key)]; !value.isUndefined() && !value.isNull())
            return value;
    }
    return QJsonValue::Undefined;
}

std::optional<double> measureOf(const QJsonValue& value)
{
    bool isNumber = value.isDouble();
    const double number = isNumber
        ? value.toDouble()
        : value.toString().remove(QLatin1String("px")).toDouble(&isNumber);
    return isNumber && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

std::optional<Spot> spotOf(const QJsonValue& pair)
{
    const std::optional<double> row = measureOf(pair[0]);
    const std::optional<double> column = measureOf(pair[1]);
    return row && column ? std::optional(Spot{*column, *row}) : std::nullopt;
}

std::vector<Location> placesOf(const QJsonValue& pairs)
{
    std::vector<Location> places;
    std::set<Location> seen;
    for (const QJsonValue pair : pairs.toArray()) {
        const std::optional<Spot> spot = spotOf(pair);
        if (!spot || std::max(std::abs(spot->x), std::abs(spot->y)) >= art::maxReach)
            continue;
        const Location place{static_cast<int>(std::floor(spot->y)),
                             static_cast<int>(std::floor(spot->x))};
        if (seen.insert(place).second)
            places.push_back(place);
    }
    return places;
}

std::string labelOf(const QJsonValue& value)
{
    if (!value.isString())
        return value.isDouble() ? json::textOf(value) : std::string();
    QString text = value.toString();
    text.removeIf(isControl);
    // Setters shift a text with spaces that do not break, so those stay.
    const QString bare = text.trimmed();
    return (bare.isEmpty() || !text.contains(QChar::Nbsp) ? bare : text).toStdString();
}

std::vector<Cell> cellsAt(const std::vector<Location>& places, BoxSize grid)
{
    std::vector<Cell> cells;
    for (const auto [row, column] : places) {
        if (row >= 0 && row < grid.rows && column >= 0 && column < grid.columns)
            cells.push_back(toCell(row * grid.columns + column));
    }
    return cells;
}

CellSet cellsIn(const QJsonValue& value, BoxSize grid)
{
    static const QRegularExpression range(
        QStringLiteral("r(\\d{1,4})c(\\d{1,4})(?:-r(\\d{1,4})c(\\d{1,4}))?"),
        QRegularExpression::CaseInsensitiveOption);
    CellSet cells(cellsAt(placesOf(value), grid));
    for (const QRegularExpressionMatch& match : range.globalMatch(value.toString())) {
        const auto index = [&](int group) { return match.capturedView(group).toInt() - 1; };
        const int last = match.lastCapturedIndex();
        const int lastRow = std::min(index(last - 1), grid.rows - 1);
        const int lastColumn = std::min(index(last), grid.columns - 1);
        const int firstColumn = std::max(index(2), 0);
        for (int row = std::max(index(1), 0); row <= lastRow; ++row) {
            for (int column = firstColumn; column <= lastColumn; ++column)
                cells.add(toCell(row * grid.columns + column));
        }
    }
    return cells;
}

} // namespace nonet::sudokupad
