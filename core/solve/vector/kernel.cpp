#include "core/solve/vector/kernel.h"

#include "core/solve/loose.h"
#include "core/solve/vector/highway.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/solve/vector/kernel.cpp"
#include <hwy/foreach_target.h>
// After foreach_target.h, which includes this file again for each instruction set.
#include "core/solve/vector/guess-inl.h"

HWY_BEFORE_NAMESPACE();
namespace nonet::HWY_NAMESPACE {
namespace {

constexpr int cellCount = 81;

HWY_INLINE Board loadBoard(const BoardLanes& lanes)
{
    Board board;
    for (int spot = 0; spot < 9; ++spot)
        board[spot] = load(lanes[spot]);
    return board;
}

HWY_INLINE Board boardOf(const Puzzle& puzzle)
{
    Board board;
    HWY_UNROLL(3)
    for (int row = 0; row < 3; ++row) {
        const std::array<Boxes, 3> options = optionsInRow(row, puzzle.givens.data());
        for (int column = 0; column < 3; ++column)
            board[3 * row + column] = options[column];
    }
    if (!puzzle.allowed.empty()) {
        BoardLanes allowed;
        for (int spot = 0; spot < 9; ++spot) {
            for (std::size_t lane = 0; lane < allowed[spot].size(); ++lane)
                allowed[spot][lane] = puzzle.allowed[toCell(cellsAtSpot[spot][lane])].bits();
        }
        for (int spot = 0; spot < 9; ++spot)
            board[spot] = board[spot] & load(allowed[spot]);
    }
    return board;
}

HWY_INLINE Grid gridOf(const Board& solved)
{
    BoardLanes digits;
    for (int spot = 0; spot < 9; ++spot)
        store(bitCounts(solved[spot] + solved[spot] - everywhere(1)), digits[spot]);
    Grid grid(cellCount);
    Digit* cells = grid.data();
    HWY_UNROLL(81)
    for (int cell = 0; cell < cellCount; ++cell)
        cells[cell] = static_cast<Digit>(
            digits[cell / 9 % 3 * 3 + cell % 3][laneOf(cell / 27, cell / 3 % 3)]);
    return grid;
}

HWY_INLINE bool isSolved(const Board& board)
{
    Boxes spare = withoutLowestBit(board[0]);
    for (int spot = 1; spot < 9; ++spot)
        spare = spare | withoutLowestBit(board[spot]);
    return isZero(spare);
}

/// Returns whether that changed the board.
HWY_INLINE bool putInOrder(Board& board, Digits ordered)
{
    std::array<Digits, 9> box;
    for (int spot = 0; spot < 9; ++spot)
        box[spot] = Digits::fromBits(firstOf(board[spot]));
    const std::array<Digits, 9> before = box;
    keepInOrder(box, ordered);
    const Boxes first = equalLanes(load(cellsAtSpot[0]), everywhere(0));
    for (int spot = 0; spot < 9; ++spot)
        board[spot] = without(board[spot], without(first, everywhere(box[spot].bits())));
    return box != before;
}

/// The guesses that lead to the current board. Its arrays start out unwritten, since clearing them
/// would take longer than most puzzles do.
class GuessStack {
public:
    bool empty() const { return depth_ == 0; }

    HWY_INLINE void advance(Board& board)
    {
        const auto [cell, digit] = guess(board, alternatives_[depth_]);
        steps_[stepCount_] = {cell, digit, false};
        openSteps_[depth_++] = stepCount_++;
    }

    /// The board with the latest open guess ruled out.
    HWY_INLINE Board retreat()
    {
        const int step = openSteps_[--depth_];
        steps_[step].ruledOut = true;
        stepCount_ = step + 1;
        return loadBoard(alternatives_[depth_]);
    }

    SearchPath path() const
    {
        SearchPath path;
        for (const Step& step : std::span(steps_).first(stepCount_))
            path.push_back({{step.cell, step.digit}, step.ruledOut});
        return path;
    }

private:
    struct Step {
        Cell cell;
        Digit digit;
        bool ruledOut;
    };

    // An open guess fills a cell, and every step takes away a candidate.
    std::array<BoardLanes, cellCount> alternatives_;
    std::array<int, cellCount> openSteps_;
    std::array<Step, 9 * cellCount> steps_;
    int depth_ = 0;
    int stepCount_ = 0;
};

SearchPath runKernel(const Puzzle& puzzle, Digits ordered, Search& search)
{
    GuessStack guesses;
    Board board = boardOf(puzzle);
    while (true) {
        if (deduce(board)) {
            if (!ordered.empty() && putInOrder(board, ordered))
                continue;
            if (!isSolved(board)) {
                if (!search.mayGuess())
                    return guesses.path();
                guesses.advance(board);
                continue;
            }
            if (!(search.wantsGrid() ? search.found(gridOf(board)) : search.foundUnseen()))
                return {};
        }
        if (guesses.empty())
            return {};
        board = guesses.retreat();
    }
}

} // namespace
} // namespace nonet::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace nonet {

SearchPath backtrackWithVectors(const Puzzle& puzzle, Digits ordered, VectorTarget target,
                                Search& search)
{
    static constexpr std::array versions{NONET_FOR_EACH_TARGET(runKernel)};
    return versions[static_cast<int>(target)](puzzle, ordered, search);
}

} // namespace nonet
#endif
