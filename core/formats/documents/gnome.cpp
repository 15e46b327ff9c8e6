#include "core/formats/codes/codes.h"
#include "core/formats/documents/documents.h"
#include "core/formats/documents/json_values.h"
#include "core/formats/faults.h"
#include "core/formats/progress.h"
#include "core/formats/text/ascii.h"

namespace nonet {
namespace {

Entry readGnomeGame(const QJsonObject& root)
{
    Puzzle puzzle = emptyPuzzle(Shape::classic(9));
    Board board(81);
    for (const QJsonValue object : root["cells"].toArray()) {
        const std::optional<Cell> cell = json::toCell(object["position"], 9);
        if (!cell)
            return damaged("GNOME Sudoku", "position");
        const std::optional<int> value = json::toNumber(object["value"]);
        if (!value || *value > 9)
            return badCell(puzzle.shape->locationOf(*cell), json::textOf(object["value"]), 9);
        if (!object["fixed"].isBool())
            return damaged("GNOME Sudoku", "fixed");
        board[*cell] = {static_cast<Digit>(*value), json::toDigits(object["earmarks"], 9)};
        if (object["fixed"].toBool())
            puzzle.givens[*cell] = board[*cell].value;
    }
    Record record = withProgress(std::move(puzzle), board);
    record.elapsed = clockOf(1000 * root["time_elapsed"].toVariant().toDouble());
    return record;
}

} // namespace

bool isGnomeSave(const JsonMembers& members)
{
    return memberStartsWith(members, "cells", "[{")
        && ascii::contains(findMember(members, "cells").substr(0, 256), "\"position\"");
}

Found readGnomeSave(const QJsonObject& root)
{
    Found found{readGnomeGame(root)};
    json::leaveOver(root, "cells difficulty_category time_elapsed", found.leftovers);
    for (const QJsonValue cell : root["cells"].toArray())
        json::leaveOver(cell.toObject(), "position value fixed earmarks", found.leftovers);
    return found;
}

std::optional<Entry> readGnomeCode(std::string_view line)
{
    // Each character is a pair of numbers below 9: first how often each digit is given, then where.
    constexpr std::size_t headLength = 6;
    constexpr std::size_t fewestGivens = 17;
    const auto isPair = [](char c) { return c >= '!' && c < '!' + 90; };
    if (!line.starts_with('#') || line.size() < headLength + fewestGivens
        || !std::ranges::all_of(line, isPair))
        return std::nullopt;
    Puzzle puzzle = emptyPuzzle(Shape::classic(9));
    std::string_view places = line.substr(headLength);
    for (int i = 0; i < 9; ++i) {
        const int counts = line[1 + i / 2] - '!';
        for (int count = i % 2 == 0 ? counts % 9 : counts / 9; count > 0; --count) {
            const int place = places.empty() ? 81 : places.front() - '!';
            if (place >= 81 || puzzle.givens[toCell(place % 9 * 9 + place / 9)] != noDigit)
                return std::nullopt;
            puzzle.givens[toCell(place % 9 * 9 + place / 9)] = static_cast<Digit>(i + 1);
            places.remove_prefix(1);
        }
    }
    return places.empty() ? std::optional<Entry>(Record{std::move(puzzle)}) : std::nullopt;
}

} // namespace nonet
