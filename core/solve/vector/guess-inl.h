// Included once for each instruction set, so the guard toggles as Highway asks.
#if defined(NONET_GUESS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef NONET_GUESS_INL_H
#undef NONET_GUESS_INL_H
#else
#define NONET_GUESS_INL_H
#endif

#include "core/model/cell.h"
#include "core/solve/vector/deduce-inl.h"

HWY_BEFORE_NAMESPACE();
namespace nonet::HWY_NAMESPACE {

using BoardLanes = std::array<BoxLanes, 9>;

/// A rank is a cell's merit, and below it a tie-break in which the first cell is highest.
inline constexpr int tieBits = 7;
inline constexpr int tieMask = (1 << tieBits) - 1;

/// For each triad, the total of its whole line.
template <Lines lines>
HWY_INLINE Triads totalsAlong(const Board& counts)
{
    Triads totals;
    for (int line = 0; line < 3; ++line) {
        const Boxes triad = sumOf(cellsOf<lines>(counts, line));
        totals[line] = triad + boxesOn<lines, 1>(triad) + boxesOn<lines, 2>(triad);
    }
    return totals;
}

/// Ranks the cells for a guess, and the filled ones at 0. The best has few options, in houses that
/// have many: a guess there settles most. The order of a puzzle's solutions follows from this.
HWY_INLINE Board rankCells(const Board& board)
{
    constexpr int optionBits = 7;
    constexpr int fullMerit = 351;
    // Keeps a merit from going below zero, and is then shifted out.
    constexpr int cushion = 8 << optionBits;

    Board spare;
    for (int spot = 0; spot < 9; ++spot)
        spare[spot] = bitCounts(board[spot]) - everywhere(1);
    const Triads rows = totalsAlong<Lines::Rows>(spare);
    const Triads columns = totalsAlong<Lines::Columns>(spare);
    const Boxes box = sumOf(cellsOf<Lines::Rows>(spare, 0)) + sumOf(cellsOf<Lines::Rows>(spare, 1))
        + sumOf(cellsOf<Lines::Rows>(spare, 2));
    const Boxes common = everywhere(cushion + fullMerit) + box + box;
    Board ranks;
    for (int spot = 0; spot < 9; ++spot) {
        const Boxes merit =
            (common + rows[spot / 3]) + (columns[spot % 3] - shiftedLeft<optionBits>(spare[spot]));
        const Boxes rank = shiftedLeft<tieBits>(greater(merit, everywhere(cushion + 1)))
            | (load(cellsAtSpot[spot]) ^ everywhere(tieMask));
        ranks[spot] = whereAny(spare[spot], rank);
    }
    return ranks;
}

/// Puts its lowest digit in the best cell, and leaves the board without that digit in `otherwise`.
HWY_INLINE Candidate guess(Board& board, BoardLanes& otherwise)
{
    const Board ranks = rankCells(board);
    Triads bestInRow;
    for (int row = 0; row < 3; ++row)
        bestInRow[row] = greater(greater(ranks[3 * row], ranks[3 * row + 1]), ranks[3 * row + 2]);
    const Boxes best = greatest(greater(greater(bestInRow[0], bestInRow[1]), bestInRow[2]));

    Boxes digit = everywhere(0);
    for (int spot = 0; spot < 9; ++spot) {
        const Boxes options = board[spot] & equalLanes(ranks[spot], best);
        const Boxes lowest = without(options, lowered(board[spot]));
        store(board[spot] ^ lowest, otherwise[spot]);
        board[spot] = board[spot] ^ (options & lowered(board[spot]));
        digit = digit | lowest;
    }
    return {toCell(~firstOf(best) & tieMask), Digits::fromBits(firstOf(greatest(digit))).first()};
}

} // namespace nonet::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
