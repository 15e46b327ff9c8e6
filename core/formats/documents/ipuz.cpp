#include "core/formats/documents/documents.h"
#include "core/formats/documents/json_values.h"
#include "core/formats/documents/unpacker.h"
#include "core/formats/layouts.h"
#include "core/formats/progress.h"
#include "core/formats/text/ascii.h"
#include "core/formats/text/cells.h"
#include "core/formats/wording.h"
#include "core/model/named_layouts.h"

namespace nonet {
namespace {

/// Names any kind but a Sudoku, diagonal, hyper or killer.
std::optional<ReadError> readIpuzKinds(const QJsonObject& root, Layout& layout)
{
    const QJsonArray kinds =
        root["kind"].isArray() ? root["kind"].toArray() : QJsonArray{root["kind"]};
    for (const auto& item : kinds) {
        const QString address = item.toString().section(u'#', 0, 0);
        const QString kind = address.section(QStringLiteral("ipuz.org/"), 1);
        // Whoever adds a rule names it under a domain of their own.
        if (kind.isEmpty() && !address.isEmpty())
            return unsupportedRule(excerpt(address.section(u'/', -1).toStdString()));
        if (kind == u"sudoku/diagonalsudoku") {
            layout.fallingDiagonal = layout.risingDiagonal = true;
        } else if (kind == u"sudoku/hypersudoku") {
            layout.extraHouses = windokuWindows();
        } else if (!kind.isEmpty() && !kind.startsWith(u"sudoku")) {
            return ReadError{Formats::tr("This ipuz file is not a Sudoku: its kind is “%1”.")
                                 .arg(excerpt(kind.toStdString()))};
        } else if (kind.startsWith(u"sudoku/") && kind != u"sudoku/killersudoku"
                   && kind != u"sudoku/jigsawsudoku" && kind != u"sudoku/wordoku") {
            return unsupportedRule(excerpt(kind.toStdString()));
        }
    }
    return std::nullopt;
}

/// From `cells` or `rect`, in which a cell is [column, row], counted from 1.
std::optional<std::vector<Cell>> ipuzGroup(const QJsonValue& group, int size)
{
    const auto cellAt = [&](const QJsonValue& column, const QJsonValue& row) {
        return cellOfSquare(
            {json::toNumber(row).value_or(0) - 1, json::toNumber(column).value_or(0) - 1}, size);
    };
    std::vector<Cell> cells;
    for (const QJsonValue pair : group["cells"].toArray()) {
        const std::optional<Cell> cell = cellAt(pair[0], pair[1]);
        if (!cell)
            return std::nullopt;
        cells.push_back(*cell);
    }
    if (const QJsonValue rect = group["rect"]; rect.isArray()) {
        const std::optional<Cell> first = cellAt(rect[0], rect[1]);
        const std::optional<Cell> last = cellAt(rect[2], rect[3]);
        if (!first || !last)
            return std::nullopt;
        for (int i = indexOf(*first); i <= indexOf(*last); ++i) {
            if (i % size >= indexOf(*first) % size && i % size <= indexOf(*last) % size)
                cells.push_back(toCell(i));
        }
    }
    return cells;
}

std::optional<ReadError> readIpuzGroups(const QJsonObject& root, Layout& layout)
{
    for (const QJsonValue zone : root["zones"].toArray()) {
        const auto cells = ipuzGroup(zone, layout.size);
        if (!cells)
            return damaged("ipuz", "zones");
        if (std::ssize(layout.extraHouses) <= maxCells)
            layout.extraHouses.push_back(*cells);
    }
    const bool hasRegions = takeRegionsFromHouses(layout, root["boxes"] == true);
    if (!hasRegions && root["boxes"] == false)
        return unsupportedRule(Formats::tr("no boxes"));
    for (const QJsonValue cage : root["cages"].toArray()) {
        const auto cells = ipuzGroup(cage, layout.size);
        const std::optional<int> sum = json::toOptionalNumber(cage["value"]);
        if (!cells)
            return damaged("ipuz", "cages");
        if (!sum || (json::isSet(cage["operator"]) && cage["operator"] != "+"))
            return unsupportedRule(Formats::tr("cages whose clue is not a sum"));
        if (std::ssize(layout.clues) <= maxCells)
            layout.clues.push_back(clueOf({*sum, *cells}));
    }
    return std::nullopt;
}

/// How a file spells its digits and its empty cells.
class IpuzSymbols {
public:
    IpuzSymbols(const QJsonObject& root, int size)
        : charset_(root["charset"].toString()), empty_(json::textOf(root["empty"])), size_(size)
    {}

    /// A cell is a digit, a list of notes, or an object with the digit under `key`.
    Result<Grid, ReadError> valuesOf(const json::Square& square, const char* key) const
    {
        std::vector<std::string> texts;
        texts.reserve(square.cells.size());
        for (const QJsonValue& cell : square.cells)
            texts.push_back(spelled(cell.isObject() ? cell[QLatin1String(key)] : cell));
        const std::vector<std::string_view> cells(texts.begin(), texts.end());
        return readValues(cells, size_);
    }

    /// As a list of numbers, where the symbols are known.
    QJsonArray notesOf(const QJsonValue& cell) const
    {
        QJsonArray numbers;
        for (const QJsonValue note : (cell.isObject() ? cell["value"] : cell).toArray()) {
            const std::string text = note.isArray() ? json::textOf(note) : spelled(note);
            if (!isEmptyMark(text) && text != "0")
                numbers.append(QString::fromStdString(text));
        }
        return numbers;
    }

private:
    std::string spelled(const QJsonValue& value) const
    {
        const std::string text = json::textOf(value);
        if (value.isArray() || text.empty() || text == empty_)
            return {};
        const qsizetype place = charset_.indexOf(QString::fromStdString(text));
        const bool isSymbol =
            place >= 0 && charset_.size() == size_ && (value.isString() || text.size() == 1);
        return isSymbol ? std::to_string(place + 1) : text;
    }

    QString charset_;
    std::string empty_;
    int size_;
};

/// The texts of an ipuz file are HTML.
std::string ipuzText(const QJsonValue& value)
{
    std::string html = json::textOf(value);
    if (html.find_first_of("<&") == ascii::npos)
        return html;
    const Result<std::string, ReadError> text = textOfWebPage(html);
    return text ? std::string(ascii::trimmed(*text)) : html;
}

Entry withIpuzSaved(Puzzle puzzle, const QJsonValue& rows, const IpuzSymbols& symbols)
{
    const int size = puzzle.shape->size();
    const Result<json::Square, ReadError> saved = json::toSquare(rows);
    if (!saved || saved->side != size)
        return damaged("ipuz", "saved");
    const Result<Grid, ReadError> values = symbols.valuesOf(*saved, "value");
    if (!values)
        return values.error();
    CellMap<Digits> notes(values->size());
    for (const Cell cell : puzzle.shape->cells()) {
        const Location place = puzzle.shape->locationOf(cell);
        const Digit given = puzzle.givens[cell];
        const Digit value = (*values)[cell];
        if (given != noDigit && value != noDigit && value != given)
            return cellStatedTwice(place, given, value);
        const QJsonArray numbers = symbols.notesOf(saved->cells[indexOf(cell)]);
        if (const std::optional<std::string> note = json::findNonDigit(numbers, size))
            return badCell(place, *note, size);
        notes[cell] = json::toDigits(numbers, size);
    }
    return withMarks(std::move(puzzle), *values, notes);
}

Entry readIpuzGame(const QJsonObject& root)
{
    Layout layout;
    if (std::optional<ReadError> error = readIpuzKinds(root, layout))
        return *std::move(error);
    for (const char* key : {"zones", "cages", "saved"}) {
        if (!json::isListOrUnset(root[QLatin1String(key)]))
            return damaged("ipuz", key);
    }
    const Result<json::Square, ReadError> square = json::toSquare(root["puzzle"]);
    if (!square)
        return square.error();
    layout.size = square->side;
    if (std::optional<ReadError> error = readIpuzGroups(root, layout))
        return *std::move(error);
    const IpuzSymbols symbols(root, layout.size);
    Result<Puzzle, ReadError> puzzle = blankPuzzle(layout);
    const Result<Grid, ReadError> givens =
        puzzle ? symbols.valuesOf(*square, "given") : puzzle.error();
    if (!givens)
        return givens.error();
    puzzle->givens = *givens;

    Entry entry = json::isSet(root["saved"])
        ? withIpuzSaved(*std::move(puzzle), root["saved"], symbols)
        : Record{*std::move(puzzle)};
    if (entry)
        entry->details = {ipuzText(root["title"]), ipuzText(root["author"]),
                          ipuzText(root["intro"])};
    return entry;
}

} // namespace

Entry readIpuz(const QJsonObject& root, Leftovers& leftovers)
{
    json::leaveOver(root,
                    "version kind copyright publisher publication url uniqueid title author editor "
                    "date difficulty origin block empty styles checksum volatile annotation "
                    "explanation charset displaycharset boxes showoperators cageborder dimensions "
                    "puzzle saved solution zones cages",
                    leftovers);
    // A style draws a circle, a shade or a sign, which may stand for a rule.
    for (const QJsonValue row : root["puzzle"].toArray()) {
        for (const QJsonValue cell : row.toArray()) {
            json::leaveOver(cell.toObject(), "given value", leftovers);
            if (cell.isArray())
                leftovers.add(Leftover::Marks, Leftover::Rule, json::textOf(cell));
        }
    }
    return readIpuzGame(root);
}

bool isIpuzObject(const JsonMembers& members)
{
    return ascii::contains(findMember(members, "kind"), "ipuz.org")
        || ascii::contains(findMember(members, "version"), "ipuz.org");
}

} // namespace nonet
