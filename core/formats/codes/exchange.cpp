#include "core/formats/codes/codes.h"
#include "core/formats/faults.h"
#include "core/formats/text/ascii.h"
#include "core/formats/text/runs.h"

namespace nonet {

Result<Puzzle, ReadError> takePackedGivens(std::string_view& text)
{
    // A character stands for a digit and up to five empty cells after it.
    constexpr std::string_view alphabet =
        "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";
    Puzzle puzzle = emptyPuzzle(Shape::classic(9));
    int count = 0;
    for (; count < 81 && !text.empty() && ascii::contains(alphabet, text.substr(0, 1));
         text.remove_prefix(1)) {
        const auto code = static_cast<int>(alphabet.find(text.front()));
        puzzle.givens[toCell(count)] = static_cast<Digit>(code % 10);
        count += 1 + code / 10;
    }
    // Before SudokuPad's star, the empty cells at the end may be left out.
    if (count > 81 || (count < 81 && !text.starts_with('*')))
        return wrongCellCount(count);
    return puzzle;
}

std::optional<Entry> readExchangeLink(const WebLink& link, Leftovers&)
{
    if (!link.isAt("sudokuexchange.com") || !link.parameter("s"))
        return std::nullopt;
    std::string cells(*link.parameter("s"));
    std::erase(cells, ',');
    std::string_view rest = cells;
    std::string_view run = ascii::takeWhile(rest, isRunCharacter);
    if (run.size() == 82 && run.ends_with('.'))
        run.remove_suffix(1);
    if (run.size() == 81)
        return readRun(run).entry;
    if (run.size() > 81 || std::ranges::none_of(run, ascii::isLetter))
        return wrongCellCount(run.size());
    Result<Puzzle, ReadError> puzzle = takePackedGivens(run);
    if (!puzzle)
        return puzzle.error();
    if (!run.empty() && ascii::isAlphanumeric(run.front()))
        return damaged("Sudoku Exchange", run);
    return Record{*std::move(puzzle)};
}

} // namespace nonet
