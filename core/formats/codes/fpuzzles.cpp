#include "core/formats/codes/codes.h"
#include "core/formats/codes/lz_string.h"
#include "core/formats/documents/json_text.h"
#include "core/formats/documents/json_values.h"
#include "core/formats/layouts.h"
#include "core/formats/progress.h"
#include "core/formats/wording.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace nonet {
namespace {

const auto fPuzzlesName = QStringLiteral("f-puzzles");

/// Any other key that is set is a rule, or a drawing that may stand for one.
std::optional<ReadError> findUnknownRule(const QJsonObject& root)
{
    static const QStringList known{"size",
                                   "grid",
                                   "title",
                                   "author",
                                   "ruleset",
                                   "solution",
                                   "diagonal+",
                                   "diagonal-",
                                   "killercage",
                                   "extraregion",
                                   "disabledlogic",
                                   "highlightConflicts",
                                   "truecandidatesoptions"};
    for (auto member = root.begin(); member != root.end(); ++member) {
        if (!known.contains(member.key()) && json::isSet(*member))
            return unsupportedRule(excerpt(member.key().toStdString()));
    }
    return std::nullopt;
}

/// From a list of names such as "R12C3".
std::optional<std::vector<Cell>> namedCells(const QJsonValue& names, int size)
{
    static const QRegularExpression form(QStringLiteral("^[Rr](\\d{1,2})[Cc](\\d{1,2})$"));
    std::vector<Cell> cells;
    for (const auto& name : names.toArray()) {
        const QRegularExpressionMatch match = form.match(name.toString());
        const auto cell = cellOfSquare(
            {match.capturedView(1).toInt() - 1, match.capturedView(2).toInt() - 1}, size);
        if (!cell)
            return std::nullopt;
        cells.push_back(*cell);
    }
    return cells;
}

Result<Layout, ReadError> fPuzzlesLayout(const QJsonObject& root, const json::Square& square)
{
    Layout layout{.size = square.side,
                  .regions = regionsOfBoxes(usualBox(square.side)),
                  .fallingDiagonal = root["diagonal-"].toBool(),
                  .risingDiagonal = root["diagonal+"].toBool()};
    for (std::size_t i = 0; i < square.cells.size(); ++i) {
        const QJsonValue region = square.cells[i]["region"];
        if (region.isNull())
            return unsupportedRule(Formats::tr("cells outside every region"));
        if (!region.isUndefined())
            layout.regions[i] = json::toNumber(region).value_or(-1);
    }
    for (const QJsonValue house : root["extraregion"].toArray()) {
        const auto cells = namedCells(house["cells"], layout.size);
        if (!cells || std::ssize(*cells) != layout.size)
            return unsupportedRule(QStringLiteral("extraregion"));
        layout.extraHouses.push_back(*cells);
    }
    for (const QJsonValue cage : root["killercage"].toArray()) {
        const auto cells = namedCells(cage["cells"], layout.size);
        const std::optional<int> sum = json::toOptionalNumber(cage["value"]);
        if (!cells)
            return damaged(fPuzzlesName, "killercage");
        if (!sum)
            return unsupportedRule(Formats::tr("cages whose clue is not a sum"));
        layout.clues.push_back(clueOf({*sum, *cells}));
    }
    return layout;
}

QJsonObject withCellNames(const Shape& shape, const std::vector<Cell>& cells)
{
    QJsonArray names;
    for (const Cell cell : cells) {
        const auto [row, column] = shape.locationOf(cell);
        names.append(QStringLiteral("R%1C%2").arg(row + 1).arg(column + 1));
    }
    return {{"cells", names}};
}

QJsonArray fPuzzlesGrid(const Record& record)
{
    const Shape& shape = *record.puzzle.shape;
    const std::vector<int> boxes = regionsOfBoxes(usualBox(shape.size()));
    const Board board = currentBoard(record);
    const auto put = [](QJsonObject& object, const char* key, Digits digits) {
        QJsonArray list;
        for (const Digit digit : digits)
            list.append(digit);
        if (!list.isEmpty())
            object[QLatin1String(key)] = list;
    };
    QJsonArray rows;
    QJsonArray row;
    for (const Cell cell : shape.cells()) {
        QJsonObject object;
        if (board[cell].value != noDigit)
            object["value"] = board[cell].value;
        if (record.puzzle.givens[cell] != noDigit)
            object["given"] = true;
        put(object, "centerPencilMarks", board[cell].centre);
        put(object, "cornerPencilMarks", board[cell].corner);
        if (shape.regionOf(cell) != boxes[indexOf(cell)])
            object["region"] = shape.regionOf(cell);
        row.append(object);
        if (row.size() == shape.size())
            rows.append(std::exchange(row, {}));
    }
    return rows;
}

} // namespace

Entry readFPuzzlesPayload(std::string_view payload)
{
    const Result<std::string, ReadError> text = lzUnpack(payload);
    const auto root = text ? parseLooseObject(*text, JsonDialect::Loose) : text.error();
    return root ? readFPuzzles(*root) : root.error();
}

Entry readFPuzzles(const QJsonObject& root)
{
    if (std::optional<ReadError> refusal = findUnknownRule(root))
        return *std::move(refusal);
    const Result<json::Square, ReadError> square = json::toSquare(root["grid"]);
    const auto layout = square ? fPuzzlesLayout(root, *square) : square.error();
    Result<Puzzle, ReadError> puzzle = layout ? blankPuzzle(*layout) : layout.error();
    if (!puzzle)
        return puzzle.error();

    const Shape& shape = *puzzle->shape;
    const QJsonArray solution = root["solution"].toArray();
    Board board(shape.cellCount());
    bool showsSolution = true;
    for (const Cell cell : shape.cells()) {
        const QJsonValue& object = square->cells[indexOf(cell)];
        const std::optional<int> value = json::toOptionalNumber(object["value"]);
        if (!value || *value > shape.size() || (*value == 0 && object["given"].toBool()))
            return badCell(shape.locationOf(cell), json::textOf(object["value"]), shape.size());
        if (json::isSet(object["givenPencilMarks"]))
            return unsupportedRule(QStringLiteral("givenPencilMarks"));
        board[cell] = {static_cast<Digit>(*value),
                       json::toDigits(object["centerPencilMarks"], shape.size()),
                       json::toDigits(object["cornerPencilMarks"], shape.size())};
        if (object["given"].toBool())
            puzzle->givens[cell] = board[cell].value;
        showsSolution = showsSolution && json::toNumber(solution.at(indexOf(cell))) == value;
    }
    // Setters fill the grid in to record its solution. That is nobody's progress.
    Record record = showsSolution ? Record{*puzzle} : withProgress(*puzzle, board);
    record.details = {json::textOf(root["title"]), json::textOf(root["author"]),
                      json::textOf(root["ruleset"])};
    return record;
}

std::string writeFPuzzlesLink(const Record& record)
{
    const Shape& shape = *record.puzzle.shape;
    const Layout& layout = shape.layout();
    QJsonArray houses;
    for (const std::vector<Cell>& house : layout.extraHouses)
        houses.append(withCellNames(shape, house));
    QJsonArray cages;
    for (const Cage& cage : shape.cages()) {
        QJsonObject object = withCellNames(shape, cage.cells);
        if (cage.sum != 0)
            object["value"] = QString::number(cage.sum);
        cages.append(object);
    }
    QJsonObject root{{"grid", fPuzzlesGrid(record)},
                     {"title", QString::fromStdString(record.details.title)},
                     {"author", QString::fromStdString(record.details.author)},
                     {"ruleset", QString::fromStdString(record.details.description)},
                     {"diagonal-", layout.fallingDiagonal},
                     {"diagonal+", layout.risingDiagonal},
                     {"extraregion", houses},
                     {"killercage", cages}};
    for (auto member = root.begin(); member != root.end();)
        member = json::isSet(*member) ? member + 1 : root.erase(member);
    // Other programs know a payload by its first letters, which come from `size` being first.
    const QString text = QStringLiteral("{\"size\":%1,").arg(shape.size())
        + QString::fromUtf8(QJsonDocument(root).toJson(QJsonDocument::Compact).sliced(1));
    return "https://www.f-puzzles.com/?load=" + lzPack(text) + '\n';
}

} // namespace nonet
