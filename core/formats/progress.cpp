#include "core/formats/progress.h"

#include "core/formats/uniqueness.h"
#include "core/play/game.h"

namespace nonet {
namespace {

/// A search that runs out of guesses counts as finding several solutions.
bool isLeftOpen(const Puzzle& puzzle)
{
    const Uniqueness uniqueness = quickUniqueness(puzzle);
    return uniqueness == Uniqueness::Several || uniqueness == Uniqueness::Unknown;
}

} // namespace

Record withProgress(Puzzle puzzle, const Board& board)
{
    moves::Import progress;
    for (const Cell cell : puzzle.shape->cells()) {
        if (puzzle.givens[cell] != noDigit)
            continue;
        const CellState& state = board[cell];
        if (state.value != noDigit)
            progress.values.push_back({cell, state.value});
        if (puzzle.allowed.empty() || state.centre != puzzle.allowed[cell]) {
            for (const Digit digit : state.centre)
                progress.centre.push_back({cell, digit});
        }
        for (const Digit digit : state.corner)
            progress.corner.push_back({cell, digit});
    }
    Record record{std::move(puzzle)};
    if (progress != moves::Import{})
        record.moves.push_back({std::move(progress)});
    return record;
}

Board currentBoard(const Record& record)
{
    if (!record.moves.empty()) {
        if (const auto game = Game::replay(record))
            return game->board();
    }
    return startingBoard(record.puzzle);
}

Record withStruck(Puzzle puzzle, Board board, std::span<const Candidate> struck)
{
    if (struck.empty())
        return withProgress(std::move(puzzle), board);
    const Grid values = valuesOf(board);
    CellMap<Digits> marks = marksOn(puzzle, board);
    for (const auto [cell, digit] : struck) {
        if (values[cell] == noDigit)
            marks[cell].remove(digit);
    }
    if (isLeftOpen(puzzle) && !isLeftOpen({puzzle.shape, puzzle.givens, marks}))
        puzzle.allowed = marks;

    // A cell without notes counts as having every candidate, so notes cannot say that it has none.
    moves::Hint emptied;
    for (const Cell cell : puzzle.shape->cells()) {
        if (values[cell] != noDigit)
            continue;
        board[cell].centre = marks[cell];
        for (const Digit digit : marks[cell].empty() ? legalDigits(puzzle, values, cell) : Digits())
            emptied.removed.push_back({cell, digit});
    }
    Record record = withProgress(std::move(puzzle), board);
    if (!emptied.removed.empty())
        record.moves.push_back({std::move(emptied)});
    return record;
}

CellMap<Digits> marksOn(const Puzzle& puzzle, const Board& board)
{
    const Grid values = valuesOf(board);
    CellMap<Digits> marks(values.size());
    for (const Cell cell : puzzle.shape->cells()) {
        const CellState& state = board[cell];
        if (state.value != noDigit)
            marks[cell] = Digits::only(state.value);
        else if (state.centre.empty())
            marks[cell] = legalDigits(puzzle, values, cell) - state.ruledOut;
        else
            marks[cell] = state.centre;
    }
    return marks;
}

Grid placedAmong(const Shape& shape, const CellMap<Digits>& marks)
{
    Grid placed(shape.cellCount());
    for (const Cell cell : shape.cells()) {
        // Two lone digits that clash are both placed, so that the clash shows.
        const auto stillHas = [&](Cell peer) {
            return marks[peer].intersects(marks[cell]) && !marks[peer].isSingle();
        };
        if (marks[cell].isSingle() && std::ranges::none_of(shape.peerList(cell), stillHas))
            placed[cell] = marks[cell].first();
    }
    return placed;
}

Record withMarks(Puzzle puzzle, const Grid& values, const CellMap<Digits>& marks)
{
    Board board(values.size());
    for (const Cell cell : puzzle.shape->cells()) {
        board[cell].value = values[cell];
        if (values[cell] == noDigit)
            board[cell].centre = marks[cell];
    }
    return withProgress(std::move(puzzle), board);
}

Record fromBareMarks(ShapePtr shape, const CellMap<Digits>& marks, MarksMeant meant)
{
    const Grid givens = placedAmong(*shape, marks);
    const Puzzle plain{std::move(shape), givens};
    const bool addsNothing = marks == marksOn(plain, startingBoard(plain));
    if (!addsNothing && plain.shape->size() <= 9 && isLeftOpen(plain)) {
        Puzzle sukaku{plain.shape, givens, marks};
        if (meant == MarksMeant::AsSukaku || hasOneSolution(sukaku))
            return {std::move(sukaku)};
    }
    return withMarks(plain, givens, marks);
}

Milliseconds clockOf(double milliseconds)
{
    constexpr double tenYears = 3.2e11;
    const bool plausible = milliseconds >= 0 && milliseconds < tenYears;
    return Milliseconds(plausible ? static_cast<Milliseconds::rep>(milliseconds) : 0);
}

} // namespace nonet
