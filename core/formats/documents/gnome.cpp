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
        const Location place = puzzle.shape->locationOf(*cell);
        const std::optional<int> value = json::toNumber(object["value"]);
        if (!value || *value > 9)
            return badCell(place, json::textOf(object["value"]), 9);
        if (board[*cell].value != noDigit && board[*cell].value != *value)
            return cellStatedTwice(place, board[*cell].value, *value);
        if (!object["fixed"].isBool())
            return damaged("GNOME Sudoku", "fixed");
        if (!json::isListOrUnset(object["earmarks"]))
            return damaged("GNOME Sudoku", "earmarks");
        if (const std::optional<std::string> note = json::findNonDigit(object["earmarks"], 9))
            return badCell(place, *note, 9);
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

Entry readGnomeSave(const QJsonObject& root, Leftovers& leftovers)
{
    json::leaveOver(root, "cells difficulty_category time_elapsed", leftovers);
    for (const QJsonValue cell : root["cells"].toArray())
        json::leaveOver(cell.toObject(), "position value fixed earmarks", leftovers);
    return readGnomeGame(root);
}

} // namespace nonet
