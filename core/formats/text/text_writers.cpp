#include "core/formats/text/text_writers.h"

#include "core/formats/drawing.h"
#include "core/formats/layouts.h"
#include "core/formats/one_line.h"
#include "core/formats/progress.h"
#include "core/formats/text/ascii.h"
#include "core/formats/text/csv.h"
#include "core/formats/text/sdk.h"
#include "core/model/named_layouts.h"
#include "core/model/symbols.h"

namespace nonet {
namespace {

/// A drawing cannot state other rules, so the one-line form follows it. One that no reader would
/// take for a grid becomes a comment.
std::string withWhatDrawingLacks(const Record& record, const std::string& drawing, bool isReadable)
{
    const Puzzle& puzzle = record.puzzle;
    std::string text = writeDetailLines(record.details);
    for (const std::string_view line : ascii::words(drawing, "\n"))
        text.append(isReadable ? "" : "# ").append(line) += '\n';
    if (!puzzle.shape->isClassic() || !puzzle.allowed.empty())
        text += toOneLine(puzzle) + '\n';
    return text;
}

bool isPlainSquare(const Shape& shape)
{
    return shape.layout().grids.size() == 1 && Shape::classic(shape.size()) != nullptr;
}

std::string twoDigits(int number) { return {char('0' + number / 10), char('0' + number % 10)}; }

} // namespace

std::string writeDrawnGrid(const Record& record)
{
    const Shape& shape = *record.puzzle.shape;
    const bool isSamurai = shape.size() == 9 && shape.layout().grids == samuraiGrids();
    return withWhatDrawingLacks(record, drawGrid(shape, record.puzzle.givens),
                                isSamurai || isPlainSquare(shape));
}

std::string writeCandidates(const Record& record)
{
    const Puzzle& puzzle = record.puzzle;
    const Shape& shape = *puzzle.shape;
    const Board board = currentBoard(record);
    const CellMap<Digits> marks = marksOn(puzzle, board);
    // Givens and entries are marked only where a reader could not tell them from the plain form.
    const bool isPlainEnough = shape.size() <= 9 && valuesOf(board) == puzzle.givens
        && placedAmong(shape, marks) == puzzle.givens;
    CellMap<std::string> texts(shape.cellCount());
    for (const Cell cell : shape.cells()) {
        const std::string symbols = marks[cell].empty() ? "." : symbolsOf(marks[cell]);
        if (isPlainEnough || board[cell].value == noDigit)
            texts[cell] = symbols;
        else
            texts[cell] =
                puzzle.givens[cell] != noDigit ? '<' + symbols + '>' : '*' + symbols + '*';
    }
    return withWhatDrawingLacks(record, drawCells(shape, texts), isPlainSquare(shape));
}

std::string writeSdk(const Record& record)
{
    const std::string cells = toLine(record.puzzle.givens);
    const std::size_t size = record.puzzle.shape->size();
    std::string text = writeSdkHeaders(record.details);
    for (std::size_t start = 0; start < cells.size(); start += size)
        text.append(cells, start, size) += '\n';
    return text;
}

std::string writeSimpleSudoku(const Record& record)
{
    const Puzzle classic{Shape::classic(9), record.puzzle.givens};
    const Board board = currentBoard(record);
    const Grid values = valuesOf(board);
    const CellMap<Digits> marks = marksOn(classic, board);
    std::string grid;
    std::string entries;
    std::string removals;
    for (const Cell cell : classic.shape->cells()) {
        const int index = indexOf(cell);
        grid += index % 27 == 0 && index > 0 ? "-----------\n" : "";
        grid += symbolOf(classic.givens[cell]);
        if (index % 3 == 2)
            grid += index % 9 == 8 ? '\n' : '|';
        if (values[cell] != classic.givens[cell])
            entries += 'I' + twoDigits(index) + symbolOf(values[cell]) + '\n';
        if (values[cell] != noDigit)
            continue;
        for (const Digit digit : legalDigits(classic, values, cell) - marks[cell])
            removals += 'E' + twoDigits(index) + "00" + symbolOf(digit) + '\n';
    }
    return entries.empty() && removals.empty() ? grid : grid + '\n' + entries + removals;
}

std::string writeCsvRow(const Record& record)
{
    const Details& details = record.details;
    return csvField(toOneLine(record.puzzle)) + ',' + csvField(details.title) + ','
        + csvField(details.author) + ',' + csvField(details.description) + '\n';
}

} // namespace nonet
