#include "core/formats/documents/documents.h"
#include "core/formats/faults.h"
#include "core/formats/limits.h"
#include "core/formats/progress.h"
#include "core/formats/text/ascii.h"
#include "core/formats/text/folding.h"
#include "core/formats/text/runs.h"
#include "core/formats/wording.h"
#include "core/model/symbols.h"

#include <QXmlStreamReader>

namespace nonet {
namespace {

const auto openSudokuName = QStringLiteral("OpenSudoku");

/// A list such as "2,5," in the first version, and a mask since.
std::optional<Digits> openSudokuNotes(std::string_view text, int version)
{
    if (text == "-")
        return Digits{};
    if (version > 1) {
        const int mask = ascii::toNumber(text).value_or(512);
        return mask < 512 ? std::optional(Digits::fromBits(mask)) : std::nullopt;
    }
    Digits notes;
    for (const std::string_view number : ascii::words(text, ",")) {
        const int digit = ascii::toNumber(number).value_or(0);
        if (digit < 1 || digit > 9)
            return std::nullopt;
        notes.add(static_cast<Digit>(digit));
    }
    return notes;
}

Entry readOpenSudokuData(std::string_view data)
{
    if (!ascii::skip(data, "version:"))
        return data.size() == 81 ? readRun(data).entry : wrongCellCount(data.size());
    std::vector<std::string_view> fields = ascii::words(data.substr(0, 16'384), "| \n\r\t");
    const int version = fields.empty() ? 0 : ascii::toNumber(fields.front()).value_or(0);
    if (version < 1 || version > 3)
        return damaged(openSudokuName, data);
    if (fields.size() != 1 + 3 * 81)
        return fields.size() % 3 == 1 ? wrongCellCount(fields.size() / 3)
                                      : damaged(openSudokuName, data);
    Puzzle puzzle = emptyPuzzle(Shape::classic(9));
    Board board(81);
    for (const Cell cell : puzzle.shape->cells()) {
        const std::span triple = std::span(fields).subspan(1 + 3 * std::size_t(indexOf(cell)), 3);
        const int value = ascii::toNumber(triple[0]).value_or(10);
        const std::optional<Digits> notes = openSudokuNotes(triple[1], version);
        if (value > 9 || !notes)
            return badCell(puzzle.shape->locationOf(cell), triple[notes ? 0 : 1], 9);
        board[cell] = {static_cast<Digit>(value), *notes};
        if (triple[2] == "0")
            puzzle.givens[cell] = board[cell].value;
    }
    return withProgress(std::move(puzzle), board);
}

std::string xmlEscaped(const std::string& text)
{
    std::string escaped;
    for (const char c : QString::fromStdString(text).toHtmlEscaped().toStdString()) {
        if (ascii::isOneOf(c, "\t\n\r"))
            escaped += "&#" + std::to_string(c) + ';';
        else
            escaped += c;
    }
    return escaped;
}

bool needsExportForm(const Record& first)
{
    return !first.moves.empty() || first.elapsed != Milliseconds();
}

} // namespace

std::optional<Entry> OpenSudokuReader::next(QXmlStreamReader& xml)
{

    const qint64 start = xml.characterOffset();
    while (!xml.atEnd() && std::cmp_less(xml.characterOffset() - start, limits::preambleBytes)) {
        xml.readNext();
        const QStringView name = xml.name();
        if (xml.isEndElement() && name.contains(u"sudoku") && name != u"sudoku")
            break;
        if (!xml.isStartElement())
            continue;
        const QXmlStreamAttributes attributes = xml.attributes();
        const auto attribute = [&](const char* key) {
            return attributes.value(QLatin1String(key)).toString().toStdString();
        };
        if (name == u"game" || name == u"sudoku") {
            Entry entry = readOpenSudokuData(ascii::trimmed(folded(attribute("data"))));
            if (entry) {
                entry->details = details_;
                entry->elapsed = clockOf(attributes.value(QLatin1String("time")).toDouble());
                if (!attribute("note").empty())
                    entry->details.description = attribute("note");
            }
            return entry;
        }
        if (name == u"folder")
            details_.title = attribute("name");
        else if (name == u"name")
            details_.title = xml.readElementText(QXmlStreamReader::SkipChildElements).toStdString();
        else if (name == u"author")
            details_.author =
                xml.readElementText(QXmlStreamReader::SkipChildElements).toStdString();
        else if (name == u"description")
            details_.description =
                xml.readElementText(QXmlStreamReader::SkipChildElements).toStdString();
    }
    if (!xml.atEnd() && !(xml.isEndElement() && xml.name().contains(u"sudoku")))
        xml.raiseError(Formats::tr("It has more than the limit of %1 MiB without a puzzle.")
                           .arg(limits::preambleBytes / limits::mebibyte));
    return std::nullopt;
}

std::string writeOpenSudokuHead(const Record& first)
{
    const Details& details = first.details;
    const std::string declaration = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";
    if (needsExportForm(first)) {
        return declaration + "<opensudoku version=\"2\">\n <folder name=\""
            + xmlEscaped(details.title) + "\" created=\"0\">\n";
    }
    return declaration + "<opensudoku>\n  <name>" + xmlEscaped(details.title)
        + "</name>\n  <author>" + xmlEscaped(details.author) + "</author>\n  <description>"
        + xmlEscaped(details.description) + "</description>\n";
}

std::string writeOpenSudokuGame(const Record& record, const Record& first)
{
    const Grid& givens = record.puzzle.givens;
    if (!needsExportForm(first)) {
        std::string data = toLine(givens);
        std::ranges::replace(data, '.', '0');
        return "  <game data=\"" + data + "\"/>\n";
    }
    const Board board = currentBoard(record);
    std::string data = "version: 3&#10;";
    for (const Cell cell : record.puzzle.shape->cells()) {
        data += std::to_string(board[cell].value) + '|' + std::to_string(board[cell].centre.bits())
            + (givens[cell] == noDigit ? "|1|" : "|0|");
    }
    return R"(  <game created="0" last_played="0" state=")"
        + std::string(record.moves.empty() ? "1" : "0") + "\" time=\""
        + std::to_string(record.elapsed.count()) + "\" note=\""
        + xmlEscaped(record.details.description) + "\" data=\"" + data + "\"/>\n";
}

std::string writeOpenSudokuTail(const Record& first)
{
    return needsExportForm(first) ? " </folder>\n</opensudoku>\n" : "</opensudoku>\n";
}

} // namespace nonet
