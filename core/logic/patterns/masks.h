#pragma once

#include "core/logic/position.h"

namespace nonet {

// The searches here and in the *_search.h files build no steps. core/rate uses them too.

/// A set of places in a house, or of lines in a grid: bit i stands for the one numbered i.
using Mask = std::uint32_t;
using Masks = std::array<Mask, maxSize>;

/// Iterates over the numbers of a mask's bits, lowest first.
class BitsOf {
public:
    constexpr explicit BitsOf(Mask mask) : rest_(mask) {}

    constexpr BitsOf begin() const { return *this; }
    constexpr BitsOf end() const { return BitsOf(0); }
    constexpr int operator*() const { return std::countr_zero(rest_); }
    constexpr void operator++() { rest_ &= rest_ - 1; }
    bool operator==(const BitsOf&) const = default;

private:
    Mask rest_;
};

constexpr bool hasSeveral(Mask mask) { return (mask & (mask - 1)) != 0; }
constexpr bool hasOne(Mask mask) { return mask != 0 && !hasSeveral(mask); }
constexpr bool hasTwo(Mask mask) { return hasOne(mask & (mask - 1)); }

/// Faster than counting for the small limits that patterns have.
constexpr bool hasAtMost(Mask mask, int limit)
{
    for (int i = 0; i < limit; ++i)
        mask &= mask - 1;
    return mask == 0;
}

inline CellSet cellsAt(const House& house, Mask places)
{
    CellSet cells;
    for (const int place : BitsOf(places))
        cells.add(house.cells[place]);
    return cells;
}

namespace detail {

template <class Visit>
bool extendChoice(const Masks& masks, Mask open, int missing, int width, Mask chosen, Mask covered,
                  Visit& visit)
{
    for (const int index : BitsOf(open)) {
        const Mask bit = 1U << index;
        const Mask wider = covered | masks[index];
        if (!hasAtMost(wider, width))
            continue;
        const bool goOn = missing > 1
            ? extendChoice(masks, open & (bit - 1), missing - 1, width, chosen | bit, wider, visit)
            : hasAtMost(wider, width - 1) || visit(chosen | bit, wider);
        if (!goOn)
            return false;
    }
    return true;
}

} // namespace detail

/// The search behind subsets and fish: calls visit(chosen, covered) for each choice of `count` of
/// the masks named in `among` that together cover exactly `width` bits, in rising order of
/// `chosen`. Like every forEach here, it ends with false as soon as `visit` returns false.
template <class Visit>
bool forEachChoice(const Masks& masks, Mask among, int count, int width, Visit visit)
{
    for (const int index : BitsOf(among)) {
        if (!hasAtMost(masks[index], width))
            among &= ~(1U << index);
    }
    return hasAtMost(among, count - 1)
        || detail::extendChoice(masks, among, count, width, 0, 0, visit);
}

} // namespace nonet
