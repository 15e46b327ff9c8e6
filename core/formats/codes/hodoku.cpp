#include "core/formats/codes/codes.h"
#include "core/formats/faults.h"
#include "core/formats/progress.h"
#include "core/formats/text/ascii.h"
#include "core/formats/text/runs.h"
#include "core/model/symbols.h"

namespace nonet {

std::optional<Entry> readHodokuLine(std::string_view line)
{
    if (!line.starts_with(':'))
        return std::nullopt;
    const std::vector<std::string_view> fields = ascii::split(line.substr(0, 8192), ':');
    if (fields.size() < 5 || fields[1].empty() || !ascii::isDigit(fields[1].front()))
        return std::nullopt;
    // The fields after the struck candidates describe a step that is still to be found.
    const std::string_view board = fields[3];
    const std::string_view struck = fields[4];
    if (const std::size_t count = board.size() - std::ranges::count(board, '+'); count != 81)
        return wrongCellCount(count);
    if (!areRemovals(struck))
        return damaged("HoDoKu", struck);
    return readRun(board, struck).entry;
}

std::string writeHodokuLine(const Record& record)
{
    const Board board = currentBoard(record);
    const Grid values = valuesOf(board);
    const CellMap<Digits> marks = marksOn(record.puzzle, board);
    const Puzzle classic = emptyPuzzle(Shape::classic(9));
    std::string cells;
    std::string struck;
    for (const Cell cell : classic.shape->cells()) {
        cells += values[cell] != record.puzzle.givens[cell] ? "+" : "";
        cells += symbolOf(values[cell]);
        if (values[cell] != noDigit || (board[cell].centre | board[cell].ruledOut).empty())
            continue;
        const auto [row, column] = classic.shape->locationOf(cell);
        for (const Digit digit : legalDigits(classic, values, cell) - marks[cell])
            struck +=
                (struck.empty() ? "" : " ") + std::to_string(digit * 100 + row * 10 + column + 11);
    }
    return ":0000:x:" + cells + ':' + struck + ":::\n";
}

} // namespace nonet
