#include "core/formats/documents/json_span.h"

#include "core/formats/documents/json_values.h"
#include "core/formats/text/ascii.h"
#include "core/formats/wording.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <rapidjson/memorystream.h>
#include <rapidjson/reader.h>

namespace nonet {

std::optional<JsonItems::Item> JsonItems::next()
{
    Item item{.value = takeValue()};
    if (ascii::skip(rest_, ":"))
        item = {ascii::trimmed(item.value, "\""), takeValue()};
    if (item.value.empty())
        return std::nullopt;
    ascii::skip(rest_, ",");
    return item;
}

std::string_view JsonItems::takeValue()
{
    ascii::takeWhile(rest_, ascii::isSpace);
    rapidjson::MemoryStream stream(rest_.data(), rest_.size());
    rapidjson::BaseReaderHandler<> keepNothing;
    if (!rapidjson::Reader().Parse<rapidjson::kParseStopWhenDoneFlag>(stream, keepNothing))
        return {};
    const std::string_view value = rest_.substr(0, stream.Tell());
    rest_.remove_prefix(value.size());
    ascii::takeWhile(rest_, ascii::isSpace);
    return value;
}

Result<QJsonValue, ReadError> parseJson(std::string_view text)
{
    const bool isScalar = !isJsonContainer(text);
    if (text.size() >= 2 && text.front() == '"' && !ascii::contains(text, "\\"))
        return QJsonValue(QString::fromUtf8(text.substr(1, text.size() - 2)));
    const QByteArray bytes = QByteArray::fromRawData(text.data(), std::ssize(text));
    QJsonParseError error;
    const QJsonDocument document =
        QJsonDocument::fromJson(isScalar ? '[' + bytes + ']' : bytes, &error);
    if (document.isNull()) {
        return ReadError{Formats::tr("The JSON is not well formed: %1.").arg(error.errorString()),
                         1 + std::ranges::count(text.substr(0, error.offset), '\n')};
    }
    if (isScalar)
        return document[0];
    return document.isArray() ? QJsonValue(document.array()) : QJsonValue(document.object());
}

std::string textOfJson(std::string_view value)
{
    const Result<QJsonValue, ReadError> parsed =
        isJsonContainer(value) ? QJsonValue() : parseJson(value);
    return parsed ? json::textOf(*parsed) : "";
}

} // namespace nonet
