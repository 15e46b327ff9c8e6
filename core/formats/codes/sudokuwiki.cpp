#include "core/formats/codes/codes.h"
#include "core/formats/layouts.h"
#include "core/formats/progress.h"
#include "core/formats/text/ascii.h"
#include "core/formats/text/runs.h"
#include "core/formats/text/special_grids.h"
#include "core/model/named_layouts.h"
#include "core/model/symbols.h"

#include <QByteArray>

namespace nonet {
namespace {

// A packed cell is a given (1 to 9), an entry (10 to 18) or a mask of notes, above that.
constexpr int wikiEntryBase = 9;
constexpr int wikiMaskBase = 18;
constexpr int wikiRegionStep = 1024;

struct WikiBoard {
    Layout layout;
    Grid givens{81};
    Board board{81};

    bool takePacked(Cell cell, int code)
    {
        if (code <= wikiEntryBase)
            givens[cell] = static_cast<Digit>(code);
        else if (code <= wikiMaskBase)
            board[cell].value = static_cast<Digit>(code - wikiEntryBase);
        else
            board[cell].centre = Digits::fromBits(code - wikiMaskBase);
        return Digits::upTo(9).hasAll(board[cell].centre);
    }

    Entry finish() const
    {
        Result<Puzzle, ReadError> puzzle = blankPuzzle(layout);
        if (!puzzle)
            return puzzle.error();
        puzzle->givens = givens;
        return withProgress(*std::move(puzzle), board);
    }
};

Entry readPackedBoard(char kind, std::string_view cells)
{
    const std::size_t width = kind == 'J' ? 3 : 2;
    if (cells.size() % width != 0)
        return damaged("SudokuWiki", cells.substr(cells.size() - cells.size() % width));
    if (cells.size() != 81 * width)
        return wrongCellCount(cells.size() / width);
    WikiBoard wiki;
    wiki.layout.fallingDiagonal = wiki.layout.risingDiagonal = kind == 'X';
    if (kind == 'W')
        wiki.layout.extraHouses = windokuWindows();
    for (int i = 0; i < 81; ++i) {
        const std::string_view text = cells.substr(i * width, width);
        const std::optional<int> code = ascii::toNumber(text, 36);
        if (!code || !wiki.takePacked(toCell(i), kind == 'J' ? *code % wikiRegionStep : *code))
            return badCell({i / 9, i % 9}, text, 9);
        if (kind == 'J')
            wiki.layout.regions.push_back(*code / wikiRegionStep);
    }
    return wiki.finish();
}

/// The older form: a mask of digits, and below it one bit for a given.
std::optional<Entry> readMaskBoard(std::string_view cells)
{
    WikiBoard wiki;
    CellMap<Digits> marks(81);
    for (int i = 0; i < 81; ++i) {
        const std::optional<int> code = ascii::toNumber(cells.substr(2 * std::size_t(i), 2), 32);
        const Digits digits = Digits::fromBits(code.value_or(0) >> 1);
        if (!code || ((*code & 1) != 0 && !digits.isSingle()))
            return std::nullopt;
        marks[toCell(i)] = digits;
        if ((*code & 1) != 0)
            wiki.givens[toCell(i)] = digits.first();
    }
    const ShapePtr shape = Shape::classic(9);
    return withMarks({shape, wiki.givens}, placedAmong(*shape, marks), marks);
}

/// The site has a page for each set of rules.
Result<Layout, ReadError> layoutOfPage(const WebLink& link)
{
    std::string page = ascii::lowered(link.path.substr(link.path.rfind('/') + 1));
    page.erase(std::min(page.find('.'), page.size()));
    Layout layout;
    if (page == "sudokux") {
        layout.fallingDiagonal = layout.risingDiagonal = true;
    } else if (page.starts_with("windoku")) {
        layout.extraHouses = windokuWindows();
    } else if (const std::optional<std::string_view> map = link.parameter("jigmap")) {
        const char first = ascii::contains(*map, "0") ? '0' : '1';
        for (const char region : *map)
            layout.regions.push_back(region - first);
    } else if (!page.empty() && page != "sudoku" && page != "sudokumobile") {
        return rulesNotInLink(page);
    }
    return layout;
}

} // namespace

std::optional<Entry> readSudokuWikiBoard(std::string_view board)
{
    if (board.size() > 100 && board.substr(1, 2) == "9B") {
        if (ascii::isOneOf(board.front(), "SXJW"))
            return readPackedBoard(board.front(), board.substr(3));
        if (ascii::isOneOf(board.front(), "LM"))
            return rulesNotInLink("killer");
    }
    if (board.size() == 162 && std::ranges::any_of(board, ascii::isLetter))
        return readMaskBoard(board);
    return std::nullopt;
}

std::optional<Entry> readSudokuWikiLink(const WebLink& link, Leftovers&)
{
    if (!link.isAt("sudokuwiki.org") || !link.parameter("bd"))
        return std::nullopt;
    std::string_view board = *link.parameter("bd");
    // A killer is a map of colours, a comma, and its sums.
    if (const std::optional<Found> killer = readMapsInLine(board);
        killer && (!killer->entry || !killer->entry->puzzle.shape->cages().empty()))
        return killer->entry;
    std::string_view run = ascii::takeWhile(board, isRunCharacter);
    // A sentence can end straight after the link.
    if (run.ends_with('.') && (run.size() == 82 || run.size() > 100))
        run.remove_suffix(1);
    Entry entry = readRun(run).entry;
    if (!entry || !entry->puzzle.shape->isClassic())
        return entry;
    if (entry->puzzle.shape->size() != 9)
        return wrongCellCount(run.size());
    const Result<Layout, ReadError> layout = layoutOfPage(link);
    if (!layout)
        return layout.error();
    const Result<Puzzle, ReadError> blank = blankPuzzle(*layout);
    if (!blank)
        return blank.error();
    entry->puzzle.shape = blank->shape;
    return entry;
}

std::string writeSudokuWikiLink(const Record& record)
{
    const Layout& layout = record.puzzle.shape->layout();
    const bool isJigsaw = !layout.regions.empty();
    const bool isX = layout.fallingDiagonal && layout.risingDiagonal;
    std::string link = "https://www.sudokuwiki.org/";
    if (isJigsaw) {
        link += "Jigsaw.aspx?bd=J9B";
    } else if (isX) {
        link += "SudokuX.aspx?bd=X9B";
    } else if (isWindoku(layout)) {
        link += "Windoku.aspx?bd=W9B";
    } else if (record.moves.empty() && record.puzzle.allowed.empty()) {
        std::string cells = toLine(record.puzzle.givens);
        std::ranges::replace(cells, '.', '0');
        return link + "sudoku.htm?bd=" + cells + '\n';
    } else {
        link += "sudoku.htm?bd=S9B";
    }
    const Board board = currentBoard(record);
    for (const Cell cell : record.puzzle.shape->cells()) {
        const CellState& state = board[cell];
        int code = state.value;
        if (state.value != noDigit && record.puzzle.givens[cell] == noDigit)
            code += wikiEntryBase;
        else if (state.value == noDigit && !state.centre.empty())
            code = wikiMaskBase + static_cast<int>(state.centre.bits());
        code += isJigsaw ? wikiRegionStep * layout.regions[indexOf(cell)] : 0;
        link += QByteArray::number(code, 36).rightJustified(isJigsaw ? 3 : 2, '0').toStdString();
    }
    return link + '\n';
}

} // namespace nonet
