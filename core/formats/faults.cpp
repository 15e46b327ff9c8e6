#include "core/formats/faults.h"

#include "core/formats/limits.h"
#include "core/formats/wording.h"

namespace nonet {

ReadError unsupportedRule(const QString& name)
{
    return {Formats::tr("This puzzle has a rule that Nonet does not support: %1.").arg(name)};
}

ReadError noPuzzleFound() { return {Formats::tr("No puzzle was found.")}; }

ReadError linkWithoutPuzzle()
{
    return {Formats::tr("A short link holds no puzzle, and Nonet uses no network: open it in a "
                        "browser, and copy the long link from the address bar, or else the puzzle "
                        "itself.")};
}

ReadError sudokuMakerLink()
{
    return {Formats::tr("Nonet cannot read Sudoku Maker’s own links: open this one in a browser, "
                        "export the puzzle to SudokuPad, and copy that link.")};
}

ReadError penpaLink()
{
    return {Formats::tr("Nonet cannot read Penpa+ links: turn this one into a SudokuPad link at "
                        "%1, and copy that.")
                .arg(QStringLiteral("https://marktekfan.github.io/sudokupad-penpa-import/"))};
}

ReadError tooManyClues()
{
    return {
        Formats::tr("The puzzle has more than the limit of %L1 clues, regions or triggers of fog.")
            .arg(maxClues)};
}

ReadError tooManyDrawings()
{
    return {
        Formats::tr("The puzzle has more than the limit of %L1 drawings.").arg(art::maxElements)};
}

ReadError lineTooLong()
{
    return {Formats::tr("The line is longer than the limit of %1 MiB.")
                .arg(limits::textBytes / limits::mebibyte)};
}

ReadError rulesNotInLink(std::string_view rules)
{
    return {Formats::tr("This link is to a “%1” puzzle, whose rules Nonet cannot read from it.")
                .arg(excerpt(rules))};
}

ReadError tooManyInLine()
{
    return {Formats::tr("The line has too many puzzles: put each on a line of its own.")};
}

ReadError documentTooLarge()
{
    return {Formats::tr("The file is larger than the limit of %1 MiB for JSON and XML.")
                .arg(limits::documentBytes / limits::mebibyte)};
}

ReadError documentTooDeep()
{
    return {Formats::tr("The file is nested deeper than the limit of %1 levels.")
                .arg(limits::documentDepth)};
}

ReadError sideTooLarge(int side)
{
    return {Formats::tr("The grid has a side of %1; the limit is %2.").arg(side).arg(maxSize)};
}

ReadError wrongCellCount(std::size_t count, int needed)
{
    return {Formats::tr("The puzzle has %n cells, not %1.", nullptr, static_cast<int>(count))
                .arg(needed)};
}

ReadError tooManyCells(std::size_t count)
{
    return {Formats::tr("The puzzle has %n cells; the limit is a side of %1.", nullptr,
                        static_cast<int>(count))
                .arg(maxSize)};
}

ReadError damaged(const QString& format, std::string_view part)
{
    return {Formats::tr("This %1 puzzle is damaged at “%2”.").arg(format, excerpt(part))};
}

ReadError wrongRowLength(int row, std::size_t count, int needed)
{
    return {Formats::tr("Row %1 has %n cells, not %2.", nullptr, static_cast<int>(count))
                .arg(row + 1)
                .arg(needed)};
}

ReadError wrongRowCount(std::size_t count, int needed)
{
    return {
        Formats::tr("The grid has %n rows, not %1.", nullptr, static_cast<int>(count)).arg(needed)};
}

ReadError badCell(Location location, std::string_view text, int size)
{
    return {Formats::tr("Row %1, column %2 holds “%4”, which is not a digit of a %3x%3 puzzle.")
                .arg(location.row + 1)
                .arg(location.column + 1)
                .arg(size)
                .arg(excerpt(text))};
}

ReadError cellStatedTwice(Location location, int value, int other)
{
    return {Formats::tr("Row %1, column %2 is stated twice, as %3 and as %4.")
                .arg(location.row + 1)
                .arg(location.column + 1)
                .arg(value)
                .arg(other)};
}

} // namespace nonet
