#include "core/formats/codes/lz_string.h"
#include "core/formats/documents/json_values.h"
#include "core/formats/fpuzzles/fpuzzles.h"
#include "core/formats/fpuzzles/keys.h"
#include "core/formats/layouts.h"
#include "core/formats/progress.h"
#include "core/model/named_layouts.h"
#include "core/recognise/recognise.h"

#include <QJsonDocument>

namespace nonet::fpuzzles {
namespace {

std::vector<Clue> cluesOf(std::string_view rule, const Shape& shape)
{
    std::vector<Clue> clues;
    std::ranges::copy_if(shape.clues(), std::back_inserter(clues),
                         [&](const Clue& clue) { return clue.kind->id == rule; });
    return clues;
}

CellMap<Digits> givenMarksOf(const Puzzle& puzzle)
{
    const Shape& shape = *puzzle.shape;
    CellMap<Digits> marks(shape.cellCount());
    for (const Cell cell : shape.cells()) {
        if (!puzzle.allowed.empty() && puzzle.givens[cell] == noDigit)
            marks[cell] = puzzle.allowed[cell];
    }
    for (const Clue& clue : cluesOf(givenMarksRule, shape)) {
        Digits listed;
        for (const int digit : clue.numbers)
            listed.add(static_cast<Digit>(digit));
        Digits& shown = marks[clue.cells.front()];
        shown = shown.empty() ? listed : shown & listed;
    }
    return marks;
}

QJsonArray gridOf(const Record& record)
{
    const Shape& shape = *record.puzzle.shape;
    const std::vector<int> boxes = regionsOfBoxes(usualBox(shape.size()));
    const Board board = currentBoard(record);
    const CellMap<Digits> givenMarks = givenMarksOf(record.puzzle);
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
        put(object, "givenPencilMarks", givenMarks[cell]);
        if (record.puzzle.allowed.empty() || board[cell].centre != givenMarks[cell])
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

/// Other programs show the rules only if the text states them.
QString rulesetOf(const Record& record)
{
    const Shape& shape = *record.puzzle.shape;
    const std::string& description = record.details.description;
    const bool isWanted = description.empty() && !shape.cluesBesideCages().empty();
    return QString::fromStdString(isWanted ? ownRulesText(shape) : description);
}

void writeClues(const Shape& shape, QJsonObject& root)
{
    for (const ListKey& key : listKeys()) {
        const std::vector<Clue> clues = cluesOf(key.rule, shape);
        root[QLatin1String(key.name)] = key.carrier->write(clues, shape);
        for (const Clue& clue : key.look ? std::span(clues) : std::span<const Clue>())
            key.look(clue, {root, shape, key.name, key.colour});
    }
    for (const SwitchKey& key : switchKeys()) {
        if (cluesOf(key.rule, shape).empty())
            continue;
        QJsonValueRef value = root[QLatin1String(key.name)];
        value = key.word ? QJsonValue(value.toArray() << key.word) : QJsonValue(true);
    }
}

} // namespace
} // namespace nonet::fpuzzles

namespace nonet {

std::string writeFPuzzlesLink(const Record& record)
{
    const Shape& shape = *record.puzzle.shape;
    QJsonObject root{{"grid", fpuzzles::gridOf(record)},
                     {"title", QString::fromStdString(record.details.title)},
                     {"author", QString::fromStdString(record.details.author)},
                     {"ruleset", fpuzzles::rulesetOf(record)},
                     {"writtenBy", record.details.description.empty() ? "" : "Nonet"},
                     {"diagonal-", shape.layout().fallingDiagonal},
                     {"diagonal+", shape.layout().risingDiagonal}};
    fpuzzles::writeClues(shape, root);
    for (auto member = root.begin(); member != root.end();)
        member = json::isSet(*member) ? member + 1 : root.erase(member);
    // Other programs know a payload by its first letters, which come from `size` being first.
    const QString text = QStringLiteral("{\"size\":%1,").arg(shape.size())
        + QString::fromUtf8(QJsonDocument(root).toJson(QJsonDocument::Compact).sliced(1));
    return "https://www.f-puzzles.com/?load=" + lzPack(text) + '\n';
}

} // namespace nonet
