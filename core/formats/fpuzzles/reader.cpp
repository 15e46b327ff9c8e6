#include "core/formats/codes/lz_string.h"
#include "core/formats/documents/json_text.h"
#include "core/formats/documents/json_values.h"
#include "core/formats/fpuzzles/fpuzzles.h"
#include "core/formats/fpuzzles/keys.h"
#include "core/formats/layouts.h"
#include "core/formats/progress.h"
#include "core/formats/wording.h"
#include "core/model/validator.h"
#include "core/rules/rule.h"

#include <set>

namespace nonet::fpuzzles {
namespace {

ReadError damagedAt(std::string_view key) { return damaged(QStringLiteral("f-puzzles"), key); }

bool isKnown(const QString& key)
{
    static const QStringList plain{"size",
                                   "grid",
                                   "title",
                                   "author",
                                   "ruleset",
                                   "solution",
                                   "diagonal+",
                                   "diagonal-",
                                   "disabledlogic",
                                   "successMessage",
                                   "highlightConflicts",
                                   "truecandidatesoptions"};
    return plain.contains(key) || isDrawingKey(key)
        || std::ranges::count(listKeys(), key, &ListKey::name) > 0
        || std::ranges::count(switchKeys(), key, &SwitchKey::name) > 0;
}

/// Any other key that is set is a rule, unless it holds only a text.
std::optional<ReadError> findUnknownRule(const QJsonObject& root, Leftovers& leftovers)
{
    for (auto member = root.begin(); member != root.end(); ++member) {
        if (isKnown(member.key()) || !json::isSet(*member))
            continue;
        if (!member->isString())
            return unsupportedRule(excerpt(member.key().toStdString()));
        leftovers.add(Leftover::Key, Leftover::Remark, member.key().toStdString());
    }
    if (hasFog(root))
        return unsupportedRule(Formats::tr("fog"));
    return std::nullopt;
}

std::optional<ReadError> readSwitches(const QJsonObject& root, Layout& layout)
{
    for (const auto& [name, isOn] : {std::pair("diagonal-", &layout.fallingDiagonal),
                                     std::pair("diagonal+", &layout.risingDiagonal)}) {
        const QJsonValue value = root[QLatin1String(name)];
        if (json::isSet(value) && !value.isBool())
            return damagedAt(name);
        *isOn = value.toBool();
    }
    for (const SwitchKey& key : switchKeys()) {
        const QJsonValue value = root[QLatin1String(key.name)];
        if (json::isSet(value) && (key.word ? !value.isArray() : !value.isBool()))
            return damagedAt(key.name);
        for (const QJsonValue word : value.toArray()) {
            const auto takesIt = [&](const SwitchKey& any) { return any.word && word == any.word; };
            if (std::ranges::none_of(switchKeys(), takesIt))
                return unsupportedRule(excerpt(key.name + (": " + json::textOf(word))));
        }
        if (key.word ? value.toArray().contains(key.word) : value.toBool())
            layout.clues.push_back({&findRule(key.rule)->kind});
    }
    return std::nullopt;
}

std::optional<ReadError> readLists(const QJsonObject& root, Layout& layout)
{
    for (const ListKey& key : listKeys()) {
        const QJsonValue list = root[QLatin1String(key.name)];
        if (json::isSet(list) && !list.isArray())
            return damagedAt(key.name);
        int ordinal = 0;
        for (const QJsonValue entry : list.toArray()) {
            if (!entry.isObject())
                return damagedAt(key.name);
            Item item(entry.toObject(), key.name, ++ordinal, findRule(key.rule)->kind, layout);
            key.carrier->read(item);
            if (item.fault())
                return item.fault();
        }
    }
    return std::nullopt;
}

Result<std::vector<int>, ReadError> regionsOf(const json::Square& square)
{
    std::vector<int> regions = regionsOfBoxes(usualBox(square.side));
    const auto isOutside = [](const QJsonValue& cell) { return cell["region"].isNull(); };
    // Regions that repeat the rows demand nothing, which makes a Latin square.
    if (std::ranges::all_of(square.cells, isOutside))
        return regionsOfBoxes({1, square.side});
    if (std::ranges::any_of(square.cells, isOutside))
        return unsupportedRule(Formats::tr("cells outside every region"));
    for (std::size_t i = 0; i < regions.size(); ++i) {
        if (const QJsonValue label = square.cells[i]["region"]; !label.isUndefined())
            regions[i] = json::toNumber(label).value_or(-1);
    }
    const std::set labels(regions.begin(), regions.end());
    if (*labels.begin() >= 0 && std::ssize(labels) == square.side) {
        for (int& region : regions)
            region = static_cast<int>(std::distance(labels.begin(), labels.find(region)));
    }
    return regions;
}

/// The candidates of a sukaku. If only some open cells have them, they are clues.
Result<CellMap<Digits>, ReadError> readGivenMarks(const json::Square& square, Layout& layout)
{
    CellMap<Digits> allowed(square.cells.size(), Digits::upTo(square.side));
    std::vector<Clue> clues;
    bool isSukaku = true;
    for (int i = 0; i < std::ssize(square.cells); ++i) {
        const QJsonValue marks = square.cells[i]["givenPencilMarks"];
        if (!json::isSet(marks)) {
            isSukaku = isSukaku && square.cells[i]["given"].toBool();
            continue;
        }
        const Digits digits = json::toDigits(marks, square.side);
        if (digits.empty() || digits.count() != marks.toArray().size())
            return damagedAt("givenPencilMarks");
        allowed[toCell(i)] = digits;
        Clue& clue = clues.emplace_back(Clue{&findRule(givenMarksRule)->kind, {toCell(i)}});
        for (const Digit digit : digits)
            clue.numbers.push_back(digit);
    }
    if (isSukaku && !clues.empty())
        return allowed;
    layout.clues.insert(layout.clues.end(), clues.begin(), clues.end());
    return CellMap<Digits>();
}

Result<Puzzle, ReadError> readRules(const QJsonObject& root, const json::Square& square)
{
    const auto regions = regionsOf(square);
    if (!regions)
        return regions.error();
    Layout layout{.size = square.side, .regions = *regions};
    for (const auto read : {readLists, readSwitches}) {
        if (std::optional<ReadError> fault = read(root, layout))
            return *std::move(fault);
    }
    const auto allowed = readGivenMarks(square, layout);
    Result<Puzzle, ReadError> puzzle = allowed ? blankPuzzle(std::move(layout)) : allowed.error();
    if (puzzle)
        puzzle->allowed = *allowed;
    return puzzle;
}

/// Empty unless it has a digit for every cell.
Grid solutionIn(const QJsonObject& root, const Shape& shape)
{
    const QJsonArray listed = root["solution"].toArray();
    Grid solution(shape.cellCount());
    for (const Cell cell : shape.cells()) {
        const int digit = json::toNumber(listed.at(indexOf(cell))).value_or(0);
        if (digit == 0 || digit > shape.size())
            return {};
        solution[cell] = static_cast<Digit>(digit);
    }
    return solution;
}

Entry read(const QJsonObject& root, Leftovers& leftovers)
{
    if (std::optional<ReadError> refusal = findUnknownRule(root, leftovers))
        return *std::move(refusal);
    const Result<json::Square, ReadError> square = json::toSquare(root["grid"]);
    Result<Puzzle, ReadError> puzzle = square ? readRules(root, *square) : square.error();
    if (!puzzle)
        return puzzle.error();
    if (const std::string rules = json::textOf(root["ruleset"]); !rules.empty())
        leftovers.add(Leftover::Text, Leftover::Remark, rules);

    const Shape& shape = *puzzle->shape;
    const Grid solution = solutionIn(root, shape);
    Board board(shape.cellCount());
    for (const Cell cell : shape.cells()) {
        const QJsonValue& object = square->cells[indexOf(cell)];
        const std::optional<int> value = json::toOptionalNumber(object["value"]);
        if (!value || *value > shape.size() || (*value == 0 && object["given"].toBool()))
            return badCell(shape.locationOf(cell), json::textOf(object["value"]), shape.size());
        board[cell] = {static_cast<Digit>(*value),
                       json::toDigits(object["centerPencilMarks"], shape.size()),
                       json::toDigits(object["cornerPencilMarks"], shape.size())};
        if (object["given"].toBool())
            puzzle->givens[cell] = board[cell].value;
        for (const char* colour : {"c", "cArray"}) {
            if (json::isSet(object[QLatin1String(colour)]))
                leftovers.add(Leftover::Key, Leftover::Remark, colour);
        }
    }
    noteDrawings(root, shape, leftovers);
    if (!solution.empty() && !isSolved(shape, solution))
        leftovers.contradict();
    // Setters fill the grid in to record its solution. That is nobody's progress.
    const Grid filled = valuesOf(board);
    const bool setsSomething = !shape.clues().empty() || filledCount(puzzle->givens) > 0;
    const bool showsSolution = filled == solution || (setsSomething && isSolved(shape, filled));
    Record record = showsSolution ? Record{*puzzle} : withProgress(*puzzle, board);
    record.details = {json::textOf(root["title"]), json::textOf(root["author"]),
                      json::textOf(root["ruleset"])};
    return record;
}

} // namespace
} // namespace nonet::fpuzzles

namespace nonet {

std::optional<Entry> readFPuzzlesLink(const WebLink& link, Leftovers& leftovers)
{
    if (!link.isAt("f-puzzles.com"))
        return std::nullopt;
    if (const std::optional<std::string_view> payload = link.parameter("load"))
        return readFPuzzlesPayload(link.toLineEnd(*payload), leftovers);
    return link.parameter("id") ? std::optional<Entry>(linkWithoutPuzzle()) : std::nullopt;
}

std::optional<Entry> readFPuzzlesWord(CodeWord word, Leftovers& leftovers)
{
    if (!word.text.starts_with("N4Ig"))
        return std::nullopt;
    return readFPuzzlesPayload(word.toLineEnd, leftovers);
}

Entry readFPuzzlesPayload(std::string_view payload, Leftovers& leftovers)
{
    const Result<std::string, ReadError> text = lzUnpack(payload);
    const auto root = text ? parseLooseObject(*text, JsonDialect::Loose) : text.error();
    return root ? fpuzzles::read(*root, leftovers) : root.error();
}

bool isFPuzzlesObject(const JsonMembers& members)
{
    return memberStartsWith(members, "grid", "[[{") && !findMember(members, "size").empty();
}

Found readFPuzzles(const QJsonObject& root)
{
    Leftovers leftovers;
    Entry entry = fpuzzles::read(root, leftovers);
    return {std::move(entry), Form::Item, 0, std::move(leftovers)};
}

} // namespace nonet
