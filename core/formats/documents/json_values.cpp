#include "core/formats/documents/json_values.h"

#include "core/formats/layouts.h"
#include "core/formats/text/ascii.h"

namespace nonet::json {

bool isSet(const QJsonValue& value)
{
    return value.toBool() || !value.toArray().isEmpty() || !value.toObject().isEmpty()
        || !value.toString().isEmpty();
}

bool isOn(const QJsonValue& value) { return textOf(value) == "true" || toNumber(value) == 1; }

std::string textOf(const QJsonValue& value)
{
    if (value.isDouble())
        return QByteArray::number(value.toDouble(), 'g', 15).toStdString();
    if (value.isBool())
        return value.toBool() ? "true" : "false";
    if (value.isArray() || value.isObject())
        return value.isArray() ? "[…]" : "{…}";
    return value.toString().toStdString();
}

std::optional<int> toNumber(const QJsonValue& value)
{
    return ascii::toNumber(ascii::trimmed(textOf(value)));
}

std::optional<int> toOptionalNumber(const QJsonValue& value)
{
    return textOf(value).empty() ? 0 : toNumber(value);
}

Digits toDigits(const QJsonValue& list, int size)
{
    Digits digits;
    for (const auto& item : list.toArray()) {
        if (const int number = toNumber(item).value_or(0); number >= 1 && number <= size)
            digits.add(static_cast<Digit>(number));
    }
    return digits;
}

bool isListOrUnset(const QJsonValue& value)
{
    return value.isArray() || (!isSet(value) && value.toDouble() == 0);
}

std::optional<std::string> findNonDigit(const QJsonValue& list, int size)
{
    for (const auto& item : list.toArray()) {
        if (const int number = toNumber(item).value_or(0); number < 1 || number > size)
            return textOf(item);
    }
    return std::nullopt;
}

std::optional<Cell> toCell(const QJsonValue& pair, int side)
{
    return cellOfSquare({toNumber(pair[0]).value_or(-1), toNumber(pair[1]).value_or(-1)}, side);
}

void leaveOver(const QJsonObject& object, std::string_view known, Leftovers& leftovers)
{
    const std::vector<std::string_view> keys = ascii::words(known);
    for (auto member = object.begin(); member != object.end(); ++member) {
        const std::string key = member.key().toStdString();
        const QJsonValue value = *member;
        if (isSet(value) && std::ranges::find(keys, key) == keys.end())
            leftovers.add(Leftover::Key, value.isString() ? Leftover::Remark : Leftover::Rule, key);
    }
}

Result<Square, ReadError> toSquare(const QJsonValue& rows)
{
    const QJsonArray list = rows.toArray();
    Square square{static_cast<int>(list.size())};
    const auto width = static_cast<int>(list.at(0).toArray().size());
    const auto isAsWide = [&](const QJsonValue& row) { return row.toArray().size() == width; };
    if (list.isEmpty())
        return noPuzzleFound();
    if (width != square.side && square.side != 9 && std::all_of(list.begin(), list.end(), isAsWide))
        return wrongRowCount(list.size(), width);
    if (square.side > maxSize)
        return sideTooLarge(square.side);
    for (int index = 0; index < square.side; ++index) {
        const QJsonArray row = list[index].toArray();
        if (row.size() != square.side)
            return wrongRowLength(index, row.size(), square.side);
        for (const auto& cell : row)
            square.cells.push_back(cell);
    }
    return square;
}

} // namespace nonet::json
