#pragma once

#include "core/model/shape.h"

namespace nonet::reasons {

/// The reason that a person would give. `first`, `second`, `digits`, `cells` and `ways` are those
/// of the Finding.
enum class Why : std::uint8_t {
    Mark,         ///< the clue names the cell's digits
    NoPartner,    ///< no digit at all can stand with those lost
    Partner,      ///< what goes with another cell; any `ways` are a lost digit and its partners
    Equal,        ///< two cells hold the same digit
    Crowded,      ///< `cells`, all its neighbours if `first` is 1, would have to share `digits`
    Above,        ///< the cell is higher than another
    Below,        ///< the cell is lower than another
    Place,        ///< `first` cells come before it on a rising line, and `second` after it
    Reach,        ///< a run of `first` digits must reach another cell's digit
    Inside,       ///< it lies between ends that are at least `first` and at most `second`
    Circle,       ///< one end is at most `first`, and the other at least `second`
    CircleGap,    ///< `first` different digits must fit between the ends
    LockedOut,    ///< the ends always enclose `digits`
    WouldLockOut, ///< the ends would enclose all that the last cell read can be
    SumRest,      ///< side `first` of a sum has one cell left to match side `second`
    SumAtMost,    ///< side `first` of a sum is no more than side `second`
    SumAtLeast,   ///< side `first` of a sum is no less than side `second`
    SumWays,      ///< side `first` of a sum has only some ways to match the others
    Turn,         ///< `first` kinds take turns, and a cell is among `digits`: `second` of them
    LastTurn,     ///< two of three successive cells lack the kind `digits`
    DotParity,    ///< one cell of a pair is among `digits`, the odd or the even ones
    RunGap,       ///< no cell can be one of `digits`, which leaves the runs `ways`
    Runs,         ///< only the runs `ways` give every cell a digit
    RunNeeds,     ///< with a lost digit the run would need one of `digits`, which no other cell has
    OnlyPlace,    ///< the clue needs the digit, as all its `ways` do, and it has one place
    Needed,       ///< as many listed digits, `ways[0]`, as there are `cells` that can take them
    Twice,        ///< a digit is listed twice, and the cell sees all its other places
    Pointer,      ///< where `digits` can go limits the cell that names its place
    Pointed,      ///< the cell that names the place of `digits` limits where it goes
    CrustReach,   ///< a sandwich ends at one of `ways`, to have one of `digits` cells between
    CrustFilling, ///< the same, since `cells` between other places could not make the sum
    Filling,      ///< as CrustReach, with ends at pairs of `cells`, and `ways` for the filling
    XCount,       ///< too few digits, or too many, could not make an X-sum
    XWays,        ///< an X-sum is one of `ways`
    Skyline,      ///< enough skyscrapers must show behind it
    Tallest,      ///< the tallest skyscrapers, `digits`, have only as many `cells`
    TooFew,       ///< with a lost digit, at most `first` skyscrapers would show
    TooMany,      ///< with a lost digit, at least `first` would
    Fills,        ///< `cells` can only be filled as one of `ways`
    NoFit,        ///< nothing simpler can be said than that the clue could not be kept
};

/// What a reason leaves of one cell.
struct Limit {
    Cell cell{};
    /// All that the reason allows, whether or not the cell still has it.
    Digits allowed;
    Digits lost;
};

/// One reason, and what follows from it. It is data, which core/explain/clues words.
struct Finding {
    Why why{};
    std::vector<Limit> limits;
    /// Every cell whose digits it goes by.
    std::vector<Cell> from;
    int first = 0;
    int second = 0;
    Digits digits;
    std::vector<Cell> cells;
    std::vector<std::vector<Digit>> ways;
};

/// No more ways than this are listed in a sentence.
inline constexpr int mostWaysTold = 8;

/// The digits from `low` to `high`, either of which may lie off the scale.
constexpr Digits digitsFrom(int low, int high)
{
    return Digits::upTo(std::clamp(high, 0, maxSize))
        - Digits::upTo(std::clamp(low - 1, 0, maxSize));
}

/// The least and the most that so many different digits of the pool can make.
constexpr std::pair<int, int> rangeOfSets(Digits pool, int count)
{
    if (count > pool.count())
        return {1, 0};
    std::pair range{0, 0};
    for (Digits upper = pool; count-- > 0;) {
        range.first += pool.first();
        range.second += upper.last();
        pool.remove(pool.first());
        upper.remove(upper.last());
    }
    return range;
}

inline constexpr Digits oddDigits = Digits::fromBits(0x1555555);

} // namespace nonet::reasons
