#include "core/formats/documents/documents.h"
#include "core/formats/documents/json_values.h"
#include "core/formats/layouts.h"
#include "core/formats/progress.h"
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
        const QString kind =
            item.toString().section(QStringLiteral("ipuz.org/"), 1).section(u'#', 0, 0);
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
        if (std::ssize(layout.cages) <= maxCells)
            layout.cages.push_back({*sum, *cells});
    }
    return std::nullopt;
}

/// A cell is a value, or an object with the value under `key`.
Result<Grid, ReadError> ipuzValues(const json::Square& square, const QString& charset,
                                   const char* key)
{
    std::vector<std::string> texts;
    for (const QJsonValue& cell : square.cells) {
        std::string text = json::textOf(cell.isObject() ? cell[QLatin1String(key)] : cell);
        const qsizetype place = text.empty() ? -1 : charset.indexOf(QString::fromStdString(text));
        const bool isSymbol =
            place >= 0 && charset.size() == square.side && (cell.isString() || text.size() == 1);
        texts.push_back(isSymbol ? std::to_string(place + 1) : text);
    }
    const std::vector<std::string_view> cells(texts.begin(), texts.end());
    Result<Grid, ReadError> values = readValues(cells, square.side);
    return values ? values : ReadError{values.error().cause};
}

} // namespace

Entry readIpuz(const QJsonObject& root)
{
    Layout layout;
    if (std::optional<ReadError> error = readIpuzKinds(root, layout))
        return *std::move(error);
    const Result<json::Square, ReadError> square = json::toSquare(root["puzzle"]);
    if (!square)
        return square.error();
    layout.size = square->side;
    if (std::optional<ReadError> error = readIpuzGroups(root, layout))
        return *std::move(error);
    const QString charset = root["charset"].toString();
    Result<Puzzle, ReadError> puzzle = blankPuzzle(layout);
    const Result<Grid, ReadError> givens =
        puzzle ? ipuzValues(*square, charset, "given") : puzzle.error();
    if (!givens)
        return givens.error();
    puzzle->givens = *givens;

    Grid entries = *givens;
    if (const auto saved = json::toSquare(root["saved"]); saved && saved->side == layout.size) {
        const Result<Grid, ReadError> values = ipuzValues(*saved, charset, "value");
        if (!values)
            return values.error();
        entries = *values;
    }
    Record record = withMarks(*std::move(puzzle), entries, CellMap<Digits>(entries.size()));
    record.details = {json::textOf(root["title"]), json::textOf(root["author"]),
                      json::textOf(root["intro"])};
    return record;
}

} // namespace nonet
