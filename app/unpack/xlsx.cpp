#include "app/unpack/archive.h"
#include "app/unpack/sheets.h"

#include <QDir>
#include <QStringList>

#include <map>

namespace nonet::unpacking {
namespace {

struct Relation {
    QString type;
    QString part;
};
using Relations = std::map<QString, Relation>;

/// The parts that a part, or with no name the package, refers to.
Relations relationsOf(Archive& archive, const QString& part)
{
    const QString folder = part.left(part.lastIndexOf(u'/') + 1);
    Relations relations;
    archive.read(folder + "_rels/" + part.mid(folder.size()) + ".rels", [&](QXmlStreamReader& xml) {
        const QString target = attributeOf(xml, u"Target");
        relations[attributeOf(xml, u"Id")] = {
            attributeOf(xml, u"Type").section(u'/', -1),
            QDir::cleanPath(target.startsWith(u'/') ? target.mid(1) : folder + target)};
    });
    return relations;
}

QString partOfType(const Relations& relations, QStringView type)
{
    for (const auto& [id, relation] : relations) {
        if (relation.type == type)
            return relation.part;
    }
    return {};
}

/// Reads to the end of a string, which may be in runs and have a pronunciation.
QString readString(QXmlStreamReader& xml)
{
    QString text;
    for (int depth = 1; depth > 0;) {
        if (!xml.readNextStartElement())
            --depth;
        else if (xml.name() == u"t")
            text += xml.readElementText();
        else if (xml.name() == u"r")
            ++depth;
        else
            xml.skipCurrentElement();
    }
    return text.remove(QStringLiteral("_x000D_"));
}

QString readCell(QXmlStreamReader& xml, const QStringList& strings)
{
    const QString type = attributeOf(xml, u"t");
    QString text;
    bool isFormula = false;
    while (xml.readNextStartElement()) {
        isFormula |= xml.name() == u"f";
        if (xml.name() == u"v")
            text = xml.readElementText();
        else if (xml.name() == u"is")
            text = readString(xml);
        else
            xml.skipCurrentElement();
    }
    // A formula that was never worked out is not an empty cell.
    if (text.isEmpty())
        return isFormula && type != u"str" ? QStringLiteral("=?") : text;
    if (type == u"s") {
        const qsizetype index = text.toUInt();
        if (index >= strings.size())
            throw Refusal(Damaged);
        return strings[index];
    }
    if (type == u"b")
        return text == u"1" ? QStringLiteral("TRUE") : QStringLiteral("FALSE");
    return type.isEmpty() || type == u"n" ? numberAsText(text) : text;
}

/// From a name such as "AB12", counted from 0.
int columnOf(const QString& name)
{
    int column = 0;
    for (const QChar letter : name.left(4).toUpper()) {
        if (letter >= u'A' && letter <= u'Z')
            column = 26 * column + (letter.unicode() - u'A' + 1);
    }
    return column - 1;
}

void readWorksheet(Archive& archive, const QString& part, const QStringList& strings,
                   Sheets& sheets)
{
    constexpr int mostRows = 1 << 24;
    int row = -1;
    int column = -1;
    archive.read(part, [&](QXmlStreamReader& xml) {
        // A row or a cell that does not say where it is follows the last.
        const QString place = attributeOf(xml, u"r");
        if (xml.name() == u"row") {
            row = place.isEmpty() ? row + 1 : std::max(place.toInt(), 0) - 1;
            column = -1;
        } else if (xml.name() == u"c") {
            column = place.isEmpty() ? column + 1 : columnOf(place);
            if (row < 0 || column < 0)
                throw Refusal(Damaged);
            sheets.put({column, row, 1, 1}, readCell(xml, strings));
        }
        if (row > mostRows)
            throw Refusal(TooLarge);
    });
}

} // namespace

void readXlsx(Archive& archive, Sheets& sheets)
{
    const QString book = partOfType(relationsOf(archive, {}), u"officeDocument");
    if (!book.endsWith(u".xml"))
        return;
    std::vector<std::pair<QString, QString>> namesAndIds;
    archive.read(book, [&](QXmlStreamReader& xml) {
        if (xml.name() == u"sheet")
            namesAndIds.emplace_back(attributeOf(xml, u"name"), attributeOf(xml, u"id"));
    });
    if (namesAndIds.empty())
        return;
    Relations relations = relationsOf(archive, book);
    QStringList strings;
    if (const QString part = partOfType(relations, u"sharedStrings"); !part.isEmpty()) {
        archive.read(part, [&](QXmlStreamReader& xml) {
            if (xml.name() == u"si")
                strings << readString(xml);
            if (strings.size() > workbookCells)
                throw Refusal(TooLarge);
        });
    }
    for (const auto& [name, id] : namesAndIds) {
        sheets.start(name);
        readWorksheet(archive, relations[id].part, strings, sheets);
    }
}

} // namespace nonet::unpacking
