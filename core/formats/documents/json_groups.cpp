#include "core/formats/documents/json_groups.h"

#include "core/formats/documents/json_keys.h"
#include "core/formats/documents/json_values.h"
#include "core/formats/layouts.h"
#include "core/formats/text/ascii.h"

#include <QRegularExpression>

#include <algorithm>
#include <map>

namespace nonet::json {
namespace {

QJsonValue memberAmong(const QJsonObject& object, std::string_view keys)
{
    for (const std::string_view key : ascii::words(keys)) {
        for (auto member = object.begin(); member != object.end(); ++member) {
            if (plainKey(member.key().toStdString()) == key)
                return *member;
        }
    }
    return QJsonValue::Undefined;
}

std::optional<CellName> spotOf(CellName::Form form, const QJsonValue& row, const QJsonValue& column)
{
    const std::optional<int> first = toNumber(row);
    const std::optional<int> second = toNumber(column);
    if (!first || !second || std::max(*first, *second) > maxCells)
        return std::nullopt;
    return CellName{form, *first, *second};
}

std::optional<CellName> toSpot(const QJsonValue& value)
{
    static const QRegularExpression named(QStringLiteral(R"(^[Rr](\d\d?)[Cc](\d\d?)$)"));
    static const QRegularExpression lettered(QStringLiteral(R"(^([A-Ia-i])([1-9])$)"));
    static const QRegularExpression paired(QStringLiteral(R"(^\(?(\d\d?) ?[,:_ -] ?(\d\d?)\)?$)"));
    if (value.isArray())
        return value.toArray().size() == 2 ? spotOf(CellName::Pair, value[0], value[1])
                                           : std::nullopt;
    if (value.isObject()) {
        const QJsonObject object = value.toObject();
        return spotOf(CellName::RowAndColumn, memberAmong(object, "row r rowindex y i"),
                      memberAmong(object, "column col c colindex columnindex x j"));
    }
    const QString text = value.toString();
    if (const auto match = named.match(text); match.hasMatch())
        return CellName{CellName::RowAndColumn, match.captured(1).toInt(),
                        match.captured(2).toInt(), true};
    if (const auto match = paired.match(text); match.hasMatch())
        return spotOf(CellName::Pair, match.captured(1), match.captured(2));
    if (lettered.match(text).hasMatch())
        return CellName{CellName::Pair, text[0].toUpper().unicode() - u'A' + 1,
                        text[1].digitValue(), true};
    return spotOf(CellName::Index, value, 0);
}

std::optional<std::vector<CellName>> toSpots(const QJsonValue& list)
{
    const QJsonArray items = list.isString()
        ? QJsonArray::fromStringList(list.toString().split(u' ', Qt::SkipEmptyParts))
        : list.toArray();
    std::vector<CellName> spots;
    for (const QJsonValue item : items) {
        const std::optional<CellName> spot = toSpot(item);
        if (!spot)
            return std::nullopt;
        spots.push_back(*spot);
    }
    return spots.empty() ? std::nullopt : std::optional(spots);
}

/// Products, repeats and arrows are kept in the same shape as cages.
bool isPlainSum(const QJsonObject& cage)
{
    const std::string sign = plainKey(textOf(memberAmong(cage, "op operator operation type")));
    return (!isSet(memberAmong(cage, "op operator operation type"))
            || isAmongWords(sign, "+ add plus sum cage killer killercage"))
        && memberAmong(cage, "unique distinct") != false;
}

/// The cells of a row, or of a whole square: its words if there are enough, else its characters.
void appendCellTexts(const std::string& text, std::vector<std::string>& texts)
{
    const std::vector<std::string_view> words = ascii::words(text, " ,|/\t\r\n");
    const bool areCells = words.size() >= minSize
        && std::ranges::all_of(words, [](std::string_view word) { return word.size() <= 2; });
    for (const std::string_view word : words) {
        for (std::size_t i = 0; i < (areCells ? 1 : word.size()); ++i)
            texts.emplace_back(areCells ? word : word.substr(i, 1));
    }
}

bool takeSumsOfSquare(Groups& cages, const std::vector<std::string>& square, int side)
{
    for (Group& cage : cages) {
        for (const CellName& spot : cage.spots) {
            const int sum = ascii::toNumber(square[spot.row * side + spot.column]).value_or(0);
            if (sum != 0 && cage.number != 0 && sum != cage.number)
                return false;
            cage.number = std::max(cage.number, sum);
        }
    }
    return true;
}

} // namespace

std::vector<std::string> textsOfSquare(const QJsonValue& value)
{
    std::vector<std::string> texts;
    appendCellTexts(value.toString().toStdString(), texts);
    const QJsonArray rows = value.toArray();
    for (const QJsonValue row : rows) {
        const std::size_t before = texts.size();
        if (row.isArray()) {
            for (const QJsonValue cell : row.toArray())
                texts.push_back(textOf(cell));
        } else if (row.toString().size() >= minSize && rows.size() <= maxSize) {
            appendCellTexts(textOf(row), texts);
        } else {
            texts.push_back(textOf(row));
            continue;
        }
        if (std::cmp_not_equal(texts.size() - before, rows.size()))
            return {};
    }
    const int side = sideOf(texts.size()).value_or(0);
    const auto isNested = [](const std::string& text) { return text == "[…]" || text == "{…}"; };
    if (side < minSize || side > maxSize || std::ranges::any_of(texts, isNested))
        return {};
    return texts;
}

std::optional<Group> toGroup(const QJsonValue& value, Group::Kind kind)
{
    QJsonValue cells = value;
    QJsonValue number;
    if (kind == Group::Given) {
        const bool isTriple = value.toArray().size() == 3;
        cells = QJsonArray{isTriple ? QJsonObject{{"row", value[0]}, {"column", value[1]}} : value};
        number = isTriple ? value[2] : memberAmong(value.toObject(), "value digit val number v");
    } else if (value.isObject()) {
        const QJsonObject object = value.toObject();
        cells = memberAmong(object,
                            "cells indices indexes positions coords coordinates squares members "
                            "cellids cellindices points");
        number = memberAmong(object, "sum total targetsum target result value clue cagesum");
        if (kind == Group::Cage && !isPlainSum(object))
            return std::nullopt;
    } else if (kind == Group::Cage && value.toArray().size() == 2) {
        const int at = value[0].isArray() ? 0 : 1;
        cells = value[at];
        number = value[1 - at];
    }
    std::optional<std::vector<CellName>> spots = toSpots(cells);
    const std::optional<int> amount = kind >= Group::Cage ? toNumber(number) : 0;
    // A cage may say that it has no sum, but one that says nothing has it somewhere else.
    const bool hasNoSum = kind == Group::Cage && value.isObject() && number.isNull();
    if (!spots || (!amount && !hasNoSum))
        return std::nullopt;
    return Group{kind, *std::move(spots), amount.value_or(0)};
}

std::optional<Groups> toGroups(const QJsonValue& value, Group::Kind kind)
{
    QJsonArray items = value.toArray();
    for (const QJsonValue member : value.toObject())
        items.append(member);
    Groups groups;
    for (const QJsonValue item : std::as_const(items)) {
        std::optional<Group> group = toGroup(item, kind);
        if (!group || std::ssize(groups) == maxCells)
            return std::nullopt;
        groups.push_back(*std::move(group));
    }
    return groups.empty() ? std::nullopt : std::optional(groups);
}

std::optional<Groups> groupsOfMap(const QJsonValue& value, Group::Kind kind)
{
    const std::vector<std::string> labels = textsOfSquare(value);
    const int side = sideOf(labels.size()).value_or(0);
    // By length first, so that numbers come in their order.
    std::map<std::pair<std::size_t, std::string>, std::vector<CellName>> spotsOf;
    for (int i = 0; i < std::ssize(labels); ++i)
        spotsOf[{labels[i].size(), labels[i]}].push_back({CellName::Certain, i / side, i % side});
    // With no repeats, the rows are lists of cells.
    if (spotsOf.size() == labels.size())
        return std::nullopt;
    Groups groups;
    for (auto& [label, spots] : spotsOf)
        groups.push_back({kind, std::move(spots), 0, label.second});
    return groups;
}

bool assignSums(Groups& cages, const QJsonValue& sums)
{
    std::size_t cellCount = 0;
    for (const Group& cage : cages)
        cellCount += cage.spots.size();
    if (const auto square = textsOfSquare(sums); square.size() == cellCount)
        return takeSumsOfSquare(cages, square, *sideOf(cellCount));
    if (std::cmp_not_equal(sums.toArray().size() + sums.toObject().size(), cages.size()))
        return false;
    for (int i = 0; i < std::ssize(cages); ++i) {
        const std::optional<int> sum =
            toNumber(sums.isArray() ? sums[i] : sums[QString::fromStdString(cages[i].label)]);
        if (!sum)
            return false;
        cages[i].number = *sum;
    }
    return true;
}

} // namespace nonet::json
