#include "tests/core/formats/json_mutation.h"

#include <QJsonArray>
#include <QJsonObject>

namespace nonet::test {
namespace {

QJsonValue awkwardValue(Random& random)
{
    static const QJsonArray values{0,
                                   1,
                                   -1,
                                   2,
                                   4,
                                   0.5,
                                   25,
                                   26,
                                   99.9,
                                   100,
                                   256,
                                   1e-99,
                                   1e10,
                                   -1e99,
                                   true,
                                   false,
                                   QJsonValue(),
                                   "",
                                   " ",
                                   "0",
                                   "nan",
                                   "R1C1",
                                   "R0C0",
                                   "R4C5",
                                   "R99C99",
                                   "r0c0-r9999c9999",
                                   "FOW",
                                   "FOGLIGHT",
                                   "rules: x",
                                   "solution: 1",
                                   "<b>é\n\x1b",
                                   "#0000",
                                   "rgb(nan,9,9)",
                                   "hsl(inf,1,1)",
                                   "box",
                                   "M0 0a0 0 0 000 0z",
                                   "M0 0A1e9 1e-5 0 1 1 1 0",
                                   "scale(1e9)scale(0)",
                                   QJsonArray(),
                                   QJsonObject(),
                                   QJsonArray{-1, 1e9},
                                   QJsonArray{QJsonValue(QJsonArray())}};
    return values[random.below(static_cast<int>(values.size()))];
}

QJsonValue somePartOf(const QJsonValue& value, Random& random)
{
    const QJsonObject object = value.toObject();
    const QJsonArray array = value.toArray();
    const auto count = static_cast<int>(object.size() + array.size());
    if (count == 0 || random.below(4) == 0)
        return value;
    const int index = random.below(count);
    return somePartOf(value.isArray() ? array[index] : *(object.begin() + index), random);
}

QJsonValue changedWithin(const QJsonValue& value, const QJsonValue& root, Random& random)
{
    QJsonObject object = value.toObject();
    QJsonArray array = value.toArray();
    const auto count = static_cast<int>(object.size() + array.size());
    if (count == 0 || (value != root && random.below(6) == 0))
        return random.below(3) == 0 ? somePartOf(root, random) : awkwardValue(random);
    const int index = random.below(count);
    const int choice = random.below(12);
    if (value.isObject()) {
        const QString key = object.keys()[index];
        if (const QJsonValue member = object.take(key); choice > 0)
            object[key] = changedWithin(member, root, random);
        return object;
    }
    if (choice == 0)
        array.removeAt(index);
    else if (choice == 1)
        array.append(array.at(index));
    else
        array[index] = changedWithin(array.at(index), root, random);
    return array;
}

} // namespace

QJsonValue mutated(const QJsonValue& root, Random& random)
{
    return changedWithin(root, root, random);
}

} // namespace nonet::test
