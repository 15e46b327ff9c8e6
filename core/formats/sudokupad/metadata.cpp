#include "core/formats/sudokupad/metadata.h"

#include "core/formats/documents/json_values.h"
#include "core/formats/sudokupad/values.h"
#include "core/model/named_layouts.h"
#include "core/rules/rule.h"

#include <map>

namespace nonet::sudokupad {
namespace {

/// By their keys in lower case.
using Metadata = std::map<QString, QJsonValue>;

/// A cage without cells holds "key: value". The objects come later, and override.
Metadata metadataOf(const QJsonObject& root)
{
    Metadata metadata;
    for (const char* key : {"title", "author", "rules", "solution", "norowcol", "windoku"})
        metadata[key] = root[QLatin1String(key)];
    QJsonArray rules;
    for (const QJsonValue cage : root["cages"].toArray()) {
        const QString text = cage["value"].toString();
        if (json::isSet(cage["cells"]) || !text.contains(u':'))
            continue;
        const QString key = text.section(u':', 0, 0).toLower();
        const QString value = text.section(u':', 1).trimmed();
        if (key == "rules")
            rules.append(value);
        else
            metadata[key] = value;
    }
    if (!rules.isEmpty())
        metadata["rules"] = rules;
    for (const char* name : {"metaData", "metadata"}) {
        const QJsonObject stated = root[QLatin1String(name)].toObject();
        for (auto each = stated.begin(); each != stated.end(); ++each) {
            if (*each != QString(""))
                metadata[each.key().toLower()] = *each;
        }
    }
    for (const QJsonValue word : root["global"].toArray())
        metadata[word.toString().toLower()] = true;
    return metadata;
}

QString paragraphsOf(const QJsonValue& value)
{
    if (!value.isArray())
        return value.toString();
    QStringList paragraphs;
    for (const QJsonValue each : value.toArray())
        paragraphs << each.toString();
    return paragraphs.join(u'\n');
}

/// A board of several grids may have rules for each.
std::string rulesIn(Metadata& metadata)
{
    QString rules = paragraphsOf(metadata["rules"]);
    for (const QJsonValue grid : metadata["grids"].toArray())
        rules += "\n\n" + grid["title"].toString() + u'\n' + paragraphsOf(grid["rules"]);
    return rules.replace("\\n", "\n").replace("\r\n", "\n").toStdString();
}

/// False if it is none that Nonet knows.
bool raiseFlag(const QString& flag, Published& published)
{
    static const std::map<QString, std::string_view> boardRules{
        {"antiknight", "anti-knight"},   {"antiking", "anti-king"},
        {"disjoint", "disjoint"},        {"disjointgroups", "disjoint"},
        {"antiratio", "negative-ratio"}, {"nonconsecutive", "non-consecutive"},
        {"antixv", "negative-xv"}};
    if (const auto rule = boardRules.find(flag); rule != boardRules.end()) {
        published.claimed.push_back({&findRule(rule->second)->kind});
    } else if (flag == "norowcol") {
        published.deniesRowsAndColumns = true;
    } else if (flag == "windoku" && published.rows == 9 && published.columns == 9) {
        for (const std::vector<Cell>& window : windokuWindows())
            published.claimed.push_back({&findRule("extra-region")->kind, window});
    } else {
        return false;
    }
    return true;
}

} // namespace

void readMetadata(const QJsonObject& root, Publication& publication)
{
    Metadata metadata = metadataOf(root);
    Published& published = publication.published;
    published.rulesText = rulesIn(metadata);
    publication.details = {json::textOf(metadata["title"]), json::textOf(metadata["author"]),
                           published.rulesText};
    published.solution = solutionFrom(metadata["solution"], published.rows * published.columns);
    published.lacksPicture = json::isSet(metadata["bgimage"]);
    for (const char* words : {"title", "author", "rules", "msgcorrect"})
        metadata.erase(words);
    for (const auto& [key, value] : metadata) {
        // Under an unknown key, 1 may be a count or a version.
        if (json::isOn(value) && !raiseFlag(key, published) && !json::toNumber(value))
            published.unknownKeys.push_back(key.toStdString());
    }
}

bool isFromEarlySudokuMaker(const QJsonObject& root)
{
    const QString source = metadataOf(root)["source"].toString();
    return source.isEmpty() ? root["id"].toString().startsWith("sxsm_")
                            : source == "Sudoku Maker pre-version";
}

std::vector<std::string> solutionFrom(const QJsonValue& value, int cellCount)
{
    std::vector<std::string> symbols;
    if (value.isArray()) {
        for (const QJsonValue each : value.toArray())
            symbols.push_back(labelOf(each));
    } else if (QString text = QString::fromStdString(json::textOf(value)); text.contains(u',')) {
        for (const QString& each : text.split(u','))
            symbols.push_back(labelOf(each));
    } else {
        for (const QChar each : text.size() == cellCount ? text : text.trimmed())
            symbols.push_back(labelOf(QString(each)));
    }
    std::ranges::replace_if(
        symbols, [](const std::string& symbol) { return symbol == "." || symbol == "?"; }, "");
    const auto isBlank = [](const std::string& symbol) { return symbol.empty() || symbol == "0"; };
    if (std::ssize(symbols) != cellCount || std::ranges::all_of(symbols, isBlank))
        return {};
    return symbols;
}

} // namespace nonet::sudokupad
