#pragma once

#include "core/model/digits.h"
#include "core/solve/vector/box_lanes.h"

#include <algorithm>

/// What boxes-inl.h offers, for a processor without vectors: each band's lanes are one integer.
/// A sum must end up within its lane.
namespace nonet::plain {

struct Boxes {
    std::array<std::uint64_t, 3> bands;
};

inline constexpr std::uint64_t ones = 0x0001'0001'0001'0001;
inline constexpr std::uint64_t tops = ones << 15;

#define NONET_EACH_BAND(expression)                                                                \
    Boxes result;                                                                                  \
    for (int i = 0; i < 3; ++i)                                                                    \
        result.bands[i] = (expression);                                                            \
    return result

constexpr std::uint64_t bandOf(std::uint64_t left, std::uint64_t middle, std::uint64_t right)
{
    return left | middle << 16 | right << 32 | left << 48;
}
constexpr std::uint16_t valueIn(const Boxes& a, int band, int stack)
{
    return static_cast<std::uint16_t>(a.bands[band] >> 16 * stack);
}
/// All ones in the lanes whose top bit is set.
constexpr std::uint64_t spreadTops(std::uint64_t lanes) { return ((lanes & tops) >> 15) * 0xFFFF; }

inline Boxes everywhere(std::uint16_t value) { NONET_EACH_BAND(ones * value); }
inline Boxes load(const BoxLanes& lanes)
{
    NONET_EACH_BAND(bandOf(lanes[laneOf(i, 0)], lanes[laneOf(i, 1)], lanes[laneOf(i, 2)]));
}
inline void store(const Boxes& a, BoxLanes& lanes)
{
    for (int lane = 0; lane < 12; ++lane)
        lanes[lane] = valueIn(a, lane / 4, lane % 4);
}

inline Boxes operator&(const Boxes& a, const Boxes& b) { NONET_EACH_BAND(a.bands[i] & b.bands[i]); }
inline Boxes operator|(const Boxes& a, const Boxes& b) { NONET_EACH_BAND(a.bands[i] | b.bands[i]); }
inline Boxes operator^(const Boxes& a, const Boxes& b) { NONET_EACH_BAND(a.bands[i] ^ b.bands[i]); }
inline Boxes operator+(const Boxes& a, const Boxes& b) { NONET_EACH_BAND(a.bands[i] + b.bands[i]); }
inline Boxes operator-(const Boxes& a, const Boxes& b) { NONET_EACH_BAND(a.bands[i] - b.bands[i]); }
inline Boxes without(const Boxes& a, const Boxes& b) { NONET_EACH_BAND(a.bands[i] & ~b.bands[i]); }
template <int bits>
Boxes shiftedLeft(const Boxes& a)
{
    NONET_EACH_BAND((a.bands[i] & ones * (0xFFFF >> bits)) << bits);
}

inline Boxes greater(const Boxes& a, const Boxes& b)
{
    const auto greaterOf = [](std::uint64_t x, std::uint64_t y) {
        // The mean of x and the complement of y reaches the top bit only if x is greater.
        const std::uint64_t mean = (x & ~y) + (((x ^ ~y) & ~ones) >> 1);
        return y ^ ((x ^ y) & spreadTops(mean));
    };
    NONET_EACH_BAND(greaterOf(a.bands[i], b.bands[i]));
}

inline Boxes bitCounts(const Boxes& a)
{
    // Each group of three bits is counted in place, and then the groups are added up.
    constexpr std::uint64_t groups = ones * 0b001'001'001;
    const auto count = [](std::uint64_t x) {
        const std::uint64_t threes = (x & groups) + (x >> 1 & groups) + (x >> 2 & groups);
        return ((threes + (threes >> 3)) & ones * 7) + (threes >> 6 & ones * 7);
    };
    NONET_EACH_BAND(count(a.bands[i]));
}

inline Boxes lowered(const Boxes& digits) { return digits + everywhere(0x7FFF); }

inline Boxes whereAny(const Boxes& digits, const Boxes& a)
{
    NONET_EACH_BAND(a.bands[i] & spreadTops(lowered(digits).bands[i]));
}
inline Boxes singlesOf(const Boxes& digits)
{
    return digits ^ whereAny(digits & lowered(digits), digits);
}

inline Boxes equalLanes(const Boxes& a, const Boxes& b)
{
    const Boxes unlike = a ^ b;
    NONET_EACH_BAND(~spreadTops(((unlike.bands[i] & ~tops) + ~tops) | unlike.bands[i]));
}

inline bool isZero(const Boxes& a) { return (a.bands[0] | a.bands[1] | a.bands[2]) == 0; }
inline std::uint16_t firstOf(const Boxes& a) { return valueIn(a, 0, 0); }
inline Boxes greatest(const Boxes& a)
{
    std::uint16_t value = 0;
    for (int box = 0; box < 9; ++box)
        value = std::max(value, valueIn(a, box / 3, box % 3));
    return everywhere(value);
}

template <int steps>
Boxes stacksOn(const Boxes& a)
{
    NONET_EACH_BAND(a.bands[i] >> 16 * steps | a.bands[i] << (48 - 16 * steps));
}
template <int steps>
Boxes bandsOn(const Boxes& a)
{
    NONET_EACH_BAND(a.bands[(i + steps) % 3]);
}

inline std::array<Boxes, 3> optionsInRow(int row, const Digit* givens)
{
    static constexpr std::array<std::uint16_t, 10> options{511, 1, 2, 4, 8, 16, 32, 64, 128, 256};
    const auto optionsFrom = [](const Digit* first) {
        NONET_EACH_BAND(
            bandOf(options[first[27 * i]], options[first[27 * i + 3]], options[first[27 * i + 6]]));
    };
    const Digit* first = givens + 9 * row;
    return {optionsFrom(first), optionsFrom(first + 1), optionsFrom(first + 2)};
}

#undef NONET_EACH_BAND

} // namespace nonet::plain
