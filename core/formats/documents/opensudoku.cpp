#include "core/formats/documents/documents.h"
#include "core/formats/documents/xml_stream.h"
#include "core/formats/faults.h"
#include "core/formats/limits.h"
#include "core/formats/progress.h"
#include "core/formats/text/ascii.h"
#include "core/formats/text/folding.h"
#include "core/formats/text/runs.h"
#include "core/formats/wording.h"
#include "core/model/symbols.h"

#include <algorithm>
#include <utility>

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
    constexpr int latestVersion = 5;
    if (version > latestVersion) {
        return ReadError{Formats::tr("This OpenSudoku game is in version %1 of its format; Nonet "
                                     "reads up to version %2.")
                             .arg(version)
                             .arg(latestVersion)};
    }
    if (version < 1)
        return damaged(openSudokuName, data);
    // A digit, notes, and whether it can be changed. Before that last field, version 4 puts centre
    // notes and version 5 a colour too.
    const std::size_t width = std::max(version, 3);
    if (fields.size() != 1 + width * 81)
        return fields.size() % width == 1 ? wrongCellCount(fields.size() / width)
                                          : damaged(openSudokuName, data);
    Puzzle puzzle = emptyPuzzle(Shape::classic(9));
    Board board(81);
    for (const Cell cell : puzzle.shape->cells()) {
        const std::span own = std::span(fields).subspan(1 + width * indexOf(cell), width);
        const int value = ascii::toNumber(own[0]).value_or(10);
        const std::optional<Digits> corner = openSudokuNotes(width > 3 ? own[1] : "-", version);
        const std::string_view centreField = own[width > 3 ? 2 : 1];
        const std::optional<Digits> centre = openSudokuNotes(centreField, version);
        if (value > 9)
            return badCell(puzzle.shape->locationOf(cell), own[0], 9);
        if (!corner || !centre)
            return badCell(puzzle.shape->locationOf(cell), corner ? centreField : own[1], 9);
        if (own.back() != "0" && own.back() != "1")
            return damaged(openSudokuName, own.back());
        board[cell] = {static_cast<Digit>(value), *centre};
        board[cell].corner = *corner;
        if (own.back() == "0")
            puzzle.givens[cell] = board[cell].value;
    }
    return withProgress(std::move(puzzle), board);
}

/// What the app says about a game or a collection, and which has no bearing on the rules.
bool isOpenSudokuRemark(std::string_view name)
{
    static const std::vector<std::string_view> known = ascii::words(
        "data cells_data note user_note created state time last_played command_stack hint_usage "
        "mistake_counter rating_level rating_value comment source sourceURL level name id");
    return std::ranges::find(known, name) != known.end();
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

/// The root element may be a game itself.
class OpenSudokuReader : public XmlPuzzles {
public:
    std::optional<Found> next(XmlStream& xml) override;

private:
    Found readGame(XmlStream& xml) const;

    Details details_;
    Leftovers leftovers_;
    bool isAtRoot_ = true;
};

} // namespace

std::unique_ptr<XmlPuzzles> readOpenSudoku(std::string_view root)
{
    const bool isOurs = root.starts_with("opensudoku") || root == "onegravitysudoku"
        || root == "folder" || root == "game";
    return isOurs ? std::make_unique<OpenSudokuReader>() : nullptr;
}

std::optional<Found> OpenSudokuReader::next(XmlStream& xml)
{
    const std::size_t start = xml.bytesSincePuzzle();
    for (bool isRoot = std::exchange(isAtRoot_, false); isRoot || xml.nextInside(1);
         isRoot = false) {
        const std::string name = xml.name();
        if (name == "game" || name == "sudoku")
            return readGame(xml);
        if (name == "folder")
            details_.title = xml.attributes().value(QLatin1String("name")).toUtf8().toStdString();
        else if (name == "name")
            details_.title = xml.takeText();
        else if (name == "author")
            details_.author = xml.takeText();
        else if (name == "description")
            details_.description = xml.takeText();
        else if (!isRoot && !isOpenSudokuRemark(name))
            leftovers_.add(Leftover::Element, Leftover::Rule, name);
        if (xml.bytesSincePuzzle() - start > limits::preambleBytes) {
            xml.fail({Formats::tr("The XML cannot be read. %1")
                          .arg(Formats::tr("It has more than the limit of %1 MiB without a puzzle.")
                                   .arg(limits::preambleBytes / limits::mebibyte))});
        }
    }
    return std::nullopt;
}

Found OpenSudokuReader::readGame(XmlStream& xml) const
{
    const QXmlStreamAttributes attributes = xml.attributes();
    const auto either = [&](const char* newer, const char* older) {
        const QLatin1String key(attributes.hasAttribute(QLatin1String(newer)) ? newer : older);
        return attributes.value(key).toUtf8().toStdString();
    };
    Found found{readOpenSudokuData(ascii::trimmed(folded(either("cells_data", "data")))),
                Form::Item, xml.line(), leftovers_};
    if (found.entry) {
        found.entry->details = details_;
        found.entry->elapsed = clockOf(attributes.value(QLatin1String("time")).toDouble());
        if (std::string note = either("user_note", "note"); !note.empty())
            found.entry->details.description = std::move(note);
    }
    for (const QXmlStreamAttribute& attribute : attributes) {
        const std::string name = attribute.qualifiedName().toUtf8().toStdString();
        if (!isOpenSudokuRemark(name) && !attribute.value().isEmpty())
            found.leftovers.add(Leftover::Key, Leftover::Rule, name);
    }
    for (const int depth = xml.depth(); xml.nextInside(depth);)
        found.leftovers.add(Leftover::Element, Leftover::Rule, xml.name());
    return found;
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
