#pragma once

#include "core/formats/leftovers.h"
#include "core/formats/read.h"

#include <QJsonArray>
#include <QJsonObject>

/// QJsonValue turns a value of the wrong type into 0 without a word. These do not.
namespace nonet::json {

/// True, or a list, an object or a text that is not empty.
bool isSet(const QJsonValue& value);
/// True or 1, also as a text.
bool isOn(const QJsonValue& value);
/// A text as it is and a number in digits; nothing for null.
std::string textOf(const QJsonValue& value);
/// A whole number that is not negative, or a text that spells one.
std::optional<int> toNumber(const QJsonValue& value);
/// The same, but 0 for a value that is absent, null or an empty text.
std::optional<int> toOptionalNumber(const QJsonValue& value);
/// Those numbers in a list that are digits of this size.
Digits toDigits(const QJsonValue& list, int size);
/// True for a list, and for a value that says nothing.
bool isListOrUnset(const QJsonValue& value);
/// The first item of a list that is no digit of this size.
std::optional<std::string> findNonDigit(const QJsonValue& list, int size);

/// From [row, column], counted from 0.
std::optional<Cell> toCell(const QJsonValue& pair, int side);

/// Records each member that is set, unless its key is among these words.
void leaveOver(const QJsonObject& object, std::string_view known, Leftovers& leftovers);

struct Square {
    int side = 0;
    std::vector<QJsonValue> cells;
};
/// From a list of rows, each as long as the list.
Result<Square, ReadError> toSquare(const QJsonValue& rows);

} // namespace nonet::json
