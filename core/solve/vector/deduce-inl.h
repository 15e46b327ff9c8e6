// Included once for each instruction set, so the guard toggles as Highway asks.
#if defined(NONET_DEDUCE_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef NONET_DEDUCE_INL_H
#undef NONET_DEDUCE_INL_H
#else
#define NONET_DEDUCE_INL_H
#endif

#include "core/solve/vector/boxes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace nonet::HWY_NAMESPACE {

/// The digits possible at each of the nine spots of every box.
using Board = std::array<Boxes, 9>;
/// A value for each of the three rows of every box, or for each of its three columns.
using Triads = std::array<Boxes, 3>;

enum class Lines : std::uint8_t { Rows, Columns };

/// A board's values in one row or column of every box.
template <Lines lines>
HWY_INLINE Triads cellsOf(const Board& board, int line)
{
    if constexpr (lines == Lines::Rows)
        return {board[3 * line], board[3 * line + 1], board[3 * line + 2]};
    else
        return {board[line], board[line + 3], board[line + 6]};
}

/// Gives each box the value of the one that lies so many boxes further along its lines.
template <Lines lines, int steps>
HWY_INLINE Boxes boxesOn(const Boxes& a)
{
    return lines == Lines::Rows ? stacksOn<steps>(a) : bandsOn<steps>(a);
}

HWY_INLINE Boxes inAny(const Triads& a) { return a[0] | a[1] | a[2]; }
HWY_INLINE Boxes inSeveral(const Triads& a) { return (a[0] & a[1]) | (a[2] & (a[0] | a[1])); }
HWY_INLINE Boxes sumOf(const Triads& a) { return a[0] + a[1] + a[2]; }
HWY_INLINE Boxes withoutLowestBit(const Boxes& digits) { return digits & lowered(digits); }

/// The digits that each triad can hold. A single takes its digit from the box's other triads, so
/// two that clash take it from each other. Along a band or a stack a digit has three triads, no two
/// in one line or box, so a triad keeps it only if the other lines and boxes can be paired off.
template <Lines lines>
HWY_INLINE Triads viableTriads(const Board& board, const Board& singles)
{
    Triads placed;
    for (int line = 0; line < 3; ++line)
        placed[line] = inAny(cellsOf<lines>(singles, line));
    Triads triads;
    Triads next;
    Triads last;
    for (int line = 0; line < 3; ++line) {
        triads[line] = without(inAny(cellsOf<lines>(board, line)),
                               placed[(line + 1) % 3] | placed[(line + 2) % 3]);
        next[line] = boxesOn<lines, 1>(triads[line]);
        last[line] = boxesOn<lines, 2>(triads[line]);
    }
    for (int line = 0; line < 3; ++line) {
        const int second = (line + 1) % 3;
        const int third = (line + 2) % 3;
        triads[line] = triads[line] & ((next[second] & last[third]) | (last[second] & next[third]));
    }
    return triads;
}

struct Prospects {
    Triads possible;
    /// The digits for which the box has no other triad.
    Triads needed;
    /// Those for which it has several.
    Boxes spread;
};

HWY_INLINE Prospects prospectsOf(const Triads& viable)
{
    Prospects prospects;
    prospects.spread = inSeveral(viable);
    for (int line = 0; line < 3; ++line) {
        prospects.needed[line] = without(viable[line], prospects.spread);
        // A triad that needs three digits has no room for others.
        const Boxes beyondTwo = withoutLowestBit(withoutLowestBit(prospects.needed[line]));
        prospects.possible[line] = without(viable[line], whereAny(beyondTwo, prospects.spread));
    }
    return prospects;
}

/// Leaves each cell what both its triads allow.
HWY_INLINE void narrowCells(Board& board, const Prospects& rows, const Prospects& columns)
{
    const Boxes spread = rows.spread | columns.spread;
    for (int spot = 0; spot < 9; ++spot) {
        // Whichever house shows a hidden single, the triads leave it alone in its box.
        const Boxes hidden = rows.needed[spot / 3] & columns.needed[spot % 3];
        board[spot] = without(board[spot] & rows.possible[spot / 3] & columns.possible[spot % 3],
                              whereAny(hidden, spread));
    }
}

HWY_INLINE bool hasEmptyCell(const Board& board)
{
    Boxes inAll = lowered(board[0]);
    for (int spot = 1; spot < 9; ++spot)
        inAll = inAll & lowered(board[spot]);
    return !isZero(without(everywhere(0x8000), inAll));
}

/// Applies the rules to all cells at once, round after round, until nothing changes. False on a
/// contradiction.
HWY_INLINE bool deduce(Board& board)
{
    for (Boxes weight = everywhere(0xFFFF);;) {
        Board singles;
        for (int spot = 0; spot < 9; ++spot)
            singles[spot] = singlesOf(board[spot]);
        const Triads rows = viableTriads<Lines::Rows>(board, singles);
        const Triads columns = viableTriads<Lines::Columns>(board, singles);
        // Triads only lose digits, so if their sum stays, the cells would learn nothing new.
        const Boxes before = weight;
        weight = sumOf(rows) + sumOf(columns);
        if (isZero(before ^ weight))
            return true;
        narrowCells(board, prospectsOf(rows), prospectsOf(columns));
        if (hasEmptyCell(board))
            return false;
    }
}

} // namespace nonet::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
