// Included once for each instruction set, so the guard toggles as Highway asks.
#if defined(NONET_BOXES_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef NONET_BOXES_INL_H
#undef NONET_BOXES_INL_H
#else
#define NONET_BOXES_INL_H
#endif

#include "core/model/digits.h"
#include "core/solve/vector/box_lanes.h"
#include "core/solve/vector/plain_boxes.h"

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace nonet::HWY_NAMESPACE {

#if HWY_TARGET == HWY_SCALAR || HWY_TARGET == HWY_EMU128 || (HWY_ARCH_X86 && HWY_TARGET > HWY_SSE4)

using namespace plain;

#else

namespace hn = hwy::HWY_NAMESPACE;

using Words = hn::CappedTag<std::uint16_t, 16>;
using Bytes = hn::Repartition<std::uint8_t, Words>;
using Bands = hn::Repartition<std::uint64_t, Words>;
using Part = hn::Vec<Words>;
inline constexpr int partLanes = static_cast<int>(hn::MaxLanes(Words()));
inline constexpr int partCount = 16 / partLanes;

/// BoxLanes in one vector of 256 bits, or two of 128. AVX-512 uses the same width, and gains from
/// its logic on three operands and its 32 registers.
struct Boxes {
    std::array<Part, partCount> parts;
};

#define NONET_EACH_PART(expression)                                                                \
    Boxes result;                                                                                  \
    for (int i = 0; i < partCount; ++i)                                                            \
        result.parts[i] = (expression);                                                            \
    return result

HWY_INLINE Boxes everywhere(std::uint16_t value) { NONET_EACH_PART(Set(Words(), value)); }
HWY_INLINE Boxes load(const BoxLanes& lanes)
{
    NONET_EACH_PART(Load(Words(), lanes.data() + i * partLanes));
}
HWY_INLINE void store(const Boxes& a, BoxLanes& lanes)
{
    for (int i = 0; i < partCount; ++i)
        Store(a.parts[i], Words(), lanes.data() + i * partLanes);
}

HWY_INLINE Boxes operator&(const Boxes& a, const Boxes& b)
{
    NONET_EACH_PART(a.parts[i] & b.parts[i]);
}
HWY_INLINE Boxes operator|(const Boxes& a, const Boxes& b)
{
    NONET_EACH_PART(a.parts[i] | b.parts[i]);
}
HWY_INLINE Boxes operator^(const Boxes& a, const Boxes& b)
{
    NONET_EACH_PART(a.parts[i] ^ b.parts[i]);
}
HWY_INLINE Boxes operator+(const Boxes& a, const Boxes& b)
{
    NONET_EACH_PART(a.parts[i] + b.parts[i]);
}
HWY_INLINE Boxes operator-(const Boxes& a, const Boxes& b)
{
    NONET_EACH_PART(a.parts[i] - b.parts[i]);
}
HWY_INLINE Boxes without(const Boxes& a, const Boxes& b)
{
    NONET_EACH_PART(AndNot(b.parts[i], a.parts[i]));
}
HWY_INLINE Boxes greater(const Boxes& a, const Boxes& b)
{
    NONET_EACH_PART(Max(a.parts[i], b.parts[i]));
}
template <int bits>
HWY_INLINE Boxes shiftedLeft(const Boxes& a)
{
    NONET_EACH_PART(hn::ShiftLeft<bits>(a.parts[i]));
}

/// Each byte of `indices` picks a byte of the table, which must be aligned.
HWY_INLINE Part lookUp(const std::array<std::uint8_t, 16>& table, Part indices)
{
    return BitCast(Words(),
                   TableLookupBytes(LoadDup128(Bytes(), table.data()), BitCast(Bytes(), indices)));
}

/// How many digits each lane has.
HWY_INLINE Boxes bitCounts(const Boxes& a)
{
#if HWY_TARGET == HWY_AVX3_DL
    NONET_EACH_PART(PopulationCount(a.parts[i]));
#else
    alignas(16) static constexpr std::array<std::uint8_t, 16> counts{0, 1, 1, 2, 1, 2, 2, 3,
                                                                     1, 2, 2, 3, 2, 3, 3, 4};
    const Part nibble = Set(Words(), 15);
    NONET_EACH_PART(lookUp(counts, a.parts[i] & nibble)
                    + lookUp(counts, hn::ShiftRight<4>(a.parts[i]) & nibble)
                    + hn::ShiftRight<8>(a.parts[i]));
#endif
}

/// One less than the digits' bits, with the top bit set unless there are none.
HWY_INLINE Boxes lowered(const Boxes& digits) { return digits + everywhere(0x7FFF); }

/// The lanes that have one digit; the rest are emptied.
HWY_INLINE Boxes singlesOf(const Boxes& digits)
{
    // This is twice the lowest bit less them all, which any higher bit takes below zero.
    const Boxes less = lowered(digits);
    NONET_EACH_PART(SaturatedSub(digits.parts[i] ^ less.parts[i], less.parts[i]));
}

/// `a` in the lanes that have some of `digits`; the rest are emptied.
HWY_INLINE Boxes whereAny(const Boxes& digits, const Boxes& a)
{
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX2
    NONET_EACH_PART(Part{_mm256_sign_epi16(a.parts[i].raw, digits.parts[i].raw)});
#elif HWY_ARCH_X86
    NONET_EACH_PART(Part{_mm_sign_epi16(a.parts[i].raw, digits.parts[i].raw)});
#else
    NONET_EACH_PART(IfThenZeroElse(Eq(digits.parts[i], Zero(Words())), a.parts[i]));
#endif
}

/// All ones in the lanes where a and b are equal.
HWY_INLINE Boxes equalLanes(const Boxes& a, const Boxes& b)
{
    NONET_EACH_PART(VecFromMask(Words(), Eq(a.parts[i], b.parts[i])));
}

HWY_INLINE bool isZero(const Boxes& a)
{
    return AllTrue(Words(), Eq(a.parts.front() | a.parts.back(), Zero(Words())));
}
HWY_INLINE std::uint16_t firstOf(const Boxes& a) { return GetLane(a.parts[0]); }

/// The greatest lane's value, in every lane.
HWY_INLINE Boxes greatest(const Boxes& a)
{
    const Part lanes = Max(a.parts.front(), a.parts.back());
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX2
    const auto half = Max(LowerHalf(lanes), UpperHalf(hn::Half<Words>(), lanes));
    const Part value = Not(Part{_mm256_broadcastw_epi16(_mm_minpos_epu16(Not(half).raw))});
#elif HWY_ARCH_X86
    const Part value = Not(hn::Broadcast<0>(Part{_mm_minpos_epu16(Not(lanes).raw)}));
#else
    const Part value = MaxOfLanes(Words(), lanes);
#endif
    NONET_EACH_PART(value);
}

/// Each byte of `order` names the byte of the same band that takes its place.
template <std::uint64_t order>
HWY_INLINE Boxes shuffledBands(const Boxes& a)
{
    alignas(16) static constexpr std::array bytes{order, order + 0x0808'0808'0808'0808};
    const Part indices = BitCast(Words(), LoadDup128(Bands(), bytes.data()));
    NONET_EACH_PART(TableLookupBytes(a.parts[i], indices));
}

/// Gives each box the value of the one that lies so many stacks to its right, wrapping round.
template <int steps>
HWY_INLINE Boxes stacksOn(const Boxes& a)
{
    constexpr std::uint64_t order = steps == 1 ? 0x0302'0100'0504'0302 : 0x0504'0302'0100'0504;
    return shuffledBands<order>(a);
}

/// The same for the box so many bands below it.
template <int steps>
HWY_INLINE Boxes bandsOn(const Boxes& a)
{
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX2
    constexpr int order = steps == 1 ? 0b01'00'10'01 : 0b10'01'00'10;
    return {Part{_mm256_permute4x64_epi64(a.parts[0].raw, order)}};
#else
    const Part middle = ConcatLowerUpper(Words(), a.parts[1], a.parts[0]);
    return steps == 1 ? Boxes{middle, a.parts[0]} : Boxes{a.parts[1], middle};
#endif
}

/// What the givens allow in one row of each box, from left to right.
HWY_INLINE std::array<Boxes, 3> optionsInRow(int row, const Digit* givens)
{
    // Eight bytes hold a band's three cells for either of the first two columns.
    const auto cellsFrom = [&](int column) {
        const auto band = [&](int index) {
            const hn::Full64<std::uint64_t> one;
            return BitCast(one, LoadU(hn::Full64<Digit>(), givens + 27 * index + 9 * row + column));
        };
        const hn::Full128<std::uint64_t> two;
        const auto front = Combine(two, band(1), band(0));
        const auto back = Combine(two, band(0), band(2));
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX2
        return Boxes{BitCast(Words(), Combine(Bands(), back, front))};
#else
        return Boxes{BitCast(Words(), front), BitCast(Words(), back)};
#endif
    };
    alignas(16) static constexpr std::array<std::uint8_t, 16> low{255, 1, 2, 4, 8, 16, 32, 64, 128};
    alignas(16) static constexpr std::array<std::uint8_t, 16> high{1, 0, 0, 0, 0, 0, 0, 0, 0, 1};
    const auto optionsOf = [&](const Boxes& digits) {
        NONET_EACH_PART(hn::ShiftRight<8>(lookUp(low, digits.parts[i]))
                        | hn::ShiftLeft<8>(lookUp(high, digits.parts[i])));
    };
    constexpr std::uint64_t first = 0x0000'0606'0303'0000;
    constexpr std::uint64_t second = 0x0101'0707'0404'0101;
    return {optionsOf(shuffledBands<first>(cellsFrom(0))),
            optionsOf(shuffledBands<second>(cellsFrom(0))),
            optionsOf(shuffledBands<second>(cellsFrom(1)))};
}

#undef NONET_EACH_PART

#endif

} // namespace nonet::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
