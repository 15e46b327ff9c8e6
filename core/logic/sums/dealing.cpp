#include "core/logic/sums/dealing.h"

#include "core/logic/patterns/masks.h"

namespace nonet {
namespace {

/// std::popcount is a call where the build cannot count on the instruction.
int tabledCount(Mask mask)
{
    static constexpr auto counts = [] {
        std::array<std::uint8_t, 1U << Dealing::mostCells> table{};
        for (Mask each = 0; each < table.size(); ++each)
            table[each] = std::popcount(each);
        return table;
    }();
    return mask < counts.size() ? counts[mask] : std::popcount(mask);
}

} // namespace

Dealing::Dealing(std::span<const Digits> options) : options_(options)
{
    assert(options.size() <= mostCells);
    pools_[0] = 0;
    for (Mask last = 1; const Digits digits : options) {
        for (Mask others = 0; others < last; ++others)
            pools_[last | others] = pools_[others] | digits.bits();
        last *= 2;
    }
}

bool Dealing::deal(Digits set, std::span<Digits> dealt) const
{
    const Mask all = (1U << options_.size()) - 1;
    const auto isLeftOut = [&](Digits digits) { return !digits.intersects(set); };
    if ((set.bits() & ~pools_[all]) != 0 || std::ranges::any_of(options_, isLeftOut))
        return false;

    std::array<Mask, mostCells> barred{};
    for (Mask some = 1; some < all; ++some) {
        const Mask pool = pools_[some] & set.bits();
        const int spare = tabledCount(pool) - tabledCount(some);
        if (spare > 0)
            continue;
        if (spare < 0)
            return false;
        for (const int other : BitsOf(all & ~some))
            barred[other] |= pool;
    }
    for (std::size_t cell = 0; cell < options_.size(); ++cell)
        dealt[cell] |= (options_[cell] & set) - Digits::fromBits(barred[cell]);
    return true;
}

} // namespace nonet
