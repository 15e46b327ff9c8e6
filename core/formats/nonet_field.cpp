#include "core/formats/nonet_field.h"

#include "core/formats/documents/json_span.h"
#include "core/formats/text/ascii.h"

#include <QJsonArray>
#include <QJsonObject>

namespace nonet::nonetFile {

Field Field::operator[](const char* key) const
{
    if (!exists())
        refuse(tr("“%1” is missing.").arg(key_));
    if (!value_.isObject())
        refuse(tr("An object in braces is expected in “%1”.").arg(key_));
    return Field(value_[QLatin1String(key)], key, path_ + QStringList(key));
}

void Field::allowOnly(const QStringList& keys, const QString& refusal) const
{
    for (const QString& key : value_.toObject().keys()) {
        if (!keys.contains(key))
            throw Fault{refusal.arg(key.left(40)), path_ + QStringList(key)};
    }
}

std::vector<Field> Field::items() const
{
    if (exists() && !value_.isArray())
        refuse(tr("“%1” must be a list.").arg(key_));
    std::vector<Field> fields;
    const QJsonArray array = value_.toArray();
    fields.reserve(array.size());
    for (qsizetype i = 0; i < array.size(); ++i)
        fields.emplace_back(array[i], key_, path_ + QStringList(QString::number(i)));
    return fields;
}

QString Field::text() const
{
    if (exists() && !value_.isString())
        refuse(tr("Text in quotation marks is expected in “%1”.").arg(key_));
    return value_.toString();
}

bool Field::flag() const
{
    if (exists() && !value_.isBool())
        refuse(tr("“%1” must be true or false.").arg(key_));
    return value_.toBool();
}

qint64 Field::number(qint64 least, qint64 most) const
{
    if (!exists())
        refuse(tr("“%1” is missing.").arg(key_));
    const qint64 number = value_.toInteger(least - 1);
    if (number < least || number > most)
        refuse(tr("“%1” must be a whole number from %2 to %3.").arg(key_).arg(least).arg(most));
    return number;
}

double Field::measure() const
{
    if (exists() && !value_.isDouble())
        refuse(tr("“%1” must be a number.").arg(key_));
    return value_.toDouble();
}

int Field::oneOf(std::span<const char* const> words) const
{
    const QStringList choices(words.begin(), words.end());
    const auto index = static_cast<int>(choices.indexOf(text()));
    if (index < 0)
        refuse(tr("“%1” must be one of these: %2.").arg(key_, choices.join(", ")));
    return index;
}

qint64 lineOf(const QByteArray& text, const QStringList& path)
{
    const std::string_view all(text.data(), text.size());
    std::string_view value = ascii::trimmed(all.substr(std::max<qsizetype>(text.indexOf('{'), 0)));
    for (qsizetype depth = 0; depth < path.size() && isJsonContainer(value); ++depth) {
        const std::string step = path[depth].toStdString();
        JsonItems items(value);
        std::optional<JsonItems::Item> item;
        for (int index = 0; (item = items.next()); ++index) {
            if (value.starts_with('[') ? std::to_string(index) == step : item->key == step)
                break;
        }
        if (!item)
            break;
        value = item->value;
    }
    return std::count(all.data(), value.data(), '\n') + 1;
}

} // namespace nonet::nonetFile
