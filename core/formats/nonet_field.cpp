#include "core/formats/nonet_field.h"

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

namespace {

/// The offset of the quotation mark that closes the string which opens at `at`.
qsizetype endOfString(const QByteArray& text, qsizetype at)
{
    for (++at; at < text.size() && text[at] != '"'; ++at) {
        if (text[at] == '\\')
            ++at;
    }
    return at;
}

/// Where each child of the object or array at `at` starts: a member starts at its key.
std::vector<qsizetype> childrenAt(const QByteArray& text, qsizetype at)
{
    std::vector<qsizetype> starts;
    bool expectsChild = true;
    for (int depth = 1; depth > 0 && ++at < text.size();) {
        const char next = text[at];
        if (QChar::isSpace(static_cast<uchar>(next)))
            continue;
        if (std::exchange(expectsChild, false))
            starts.push_back(at);
        if (next == '"')
            at = endOfString(text, at);
        else if (next == '{' || next == '[')
            ++depth;
        else if (next == '}' || next == ']')
            --depth;
        expectsChild = next == ',' && depth == 1;
    }
    return starts;
}

} // namespace

qint64 lineOf(const QByteArray& text, const QStringList& path)
{
    qsizetype at = std::max<qsizetype>(text.indexOf('{'), 0);
    for (const QString& step : path) {
        if (at >= text.size() || (text[at] != '{' && text[at] != '['))
            break;
        const std::vector<qsizetype> children = childrenAt(text, at);
        if (text[at] == '[') {
            if (step.toInt() >= std::ssize(children))
                break;
            at = children[step.toInt()];
            continue;
        }
        const QByteArray key = '"' + step.toUtf8() + '"';
        const auto found = std::ranges::find_if(children, [&](qsizetype start) {
            return QByteArrayView(text).sliced(start).startsWith(key);
        });
        if (found == children.end())
            break;
        at = *found + key.size();
        while (at < text.size() && QByteArrayView(": \t\r\n").contains(text[at]))
            ++at;
    }
    return std::count(text.begin(), text.begin() + at, '\n') + 1;
}

} // namespace nonet::nonetFile
