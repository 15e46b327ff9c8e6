#include "app/unpack/archive.h"
#include "app/unpack/sheets.h"

#include <algorithm>

namespace nonet::unpacking {
namespace {

/// Reads to the end of a cell, for its paragraphs. Comments and drawings in it are passed.
QString readParagraphs(QXmlStreamReader& xml)
{
    QString text;
    for (int depth = 1; depth > 0 && !xml.atEnd();) {
        xml.readNext();
        const QStringView name = xml.name();
        if (xml.isCharacters()) {
            text += xml.text();
        } else if (xml.isEndElement()) {
            --depth;
        } else if (xml.isStartElement() && depth == 1 && name != u"p" && name != u"h") {
            xml.skipCurrentElement();
        } else if (xml.isStartElement()) {
            if (depth++ == 1 || name == u"s" || name == u"tab" || name == u"line-break")
                text += u' ';
        }
    }
    return text;
}

/// Moves `next` past the rows or columns that an element stands for, and returns how many they are.
int passRepeats(const QXmlStreamReader& xml, QStringView attribute, int& next)
{
    constexpr int most = 1 << 25;
    const int count = std::clamp(attributeOf(xml, attribute).toInt(), 1, most);
    if (next += count; next > most)
        throw Refusal(TooLarge);
    return count;
}

} // namespace

void readOds(Archive& archive, Sheets& sheets)
{
    int nextRow = 0;
    int nextColumn = 0;
    int height = 1;
    archive.read(QStringLiteral("content.xml"), [&](QXmlStreamReader& xml) {
        const QStringView name = xml.name();
        if (name == u"table") {
            sheets.start(attributeOf(xml, u"name"));
            nextRow = 0;
        } else if (name == u"table-row") {
            height = passRepeats(xml, u"number-rows-repeated", nextRow);
            nextColumn = 0;
        } else if ((name == u"table-cell" || name == u"covered-table-cell") && nextRow >= height) {
            const int width = passRepeats(xml, u"number-columns-repeated", nextColumn);
            const bool isFormatted = !attributeOf(xml, u"style-name").isEmpty();
            const QString number = attributeOf(xml, u"value");
            const QString string = attributeOf(xml, u"string-value");
            const QString shown = readParagraphs(xml);
            const QString text =
                number.isEmpty() ? (string.isEmpty() ? shown : string) : numberAsText(number);
            if (isFormatted || !text.isEmpty())
                sheets.put({nextColumn - width, nextRow - height, width, height}, text);
        }
    });
}

} // namespace nonet::unpacking
