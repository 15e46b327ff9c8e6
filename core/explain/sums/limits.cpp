#include "core/explain/sums/limits.h"

#include <numeric>

namespace nonet {

Limits limitsThatMatter(std::span<const Digits> real, Digits open,
                        const std::function<bool(const CellOptions&)>& suffice)
{
    // So few digits are quicker to say than those that are gone.
    constexpr int fewDigits = 3;
    Limits limits{.common = open};
    std::ranges::copy(real, limits.options.begin());
    for (const Digits digits : real)
        limits.common -= digits;
    const auto widen = [&](std::span<const std::size_t> cells, Digits more) {
        CellOptions wider = limits.options;
        for (const std::size_t cell : cells)
            wider[cell] |= more;
        const bool works = suffice(wider);
        if (works)
            limits.options = wider;
        return works;
    };

    std::vector<std::size_t> cells(real.size());
    std::iota(cells.begin(), cells.end(), 0);
    if (widen(cells, open))
        return {{}, limits.options};
    std::ranges::stable_sort(cells, std::greater(), [&](auto cell) { return real[cell].count(); });
    std::vector<std::size_t> unlimited;
    std::vector<std::size_t> limited;
    for (const std::size_t& cell : cells)
        (widen({&cell, 1}, open - limits.common) ? unlimited : limited).push_back(cell);
    for (const Digit digit : Digits(limits.common)) {
        if (widen(unlimited, {digit}))
            limits.common.remove(digit);
    }
    for (const std::size_t& cell : limited) {
        if (real[cell].count() <= fewDigits)
            continue;
        for (const Digit digit : open - limits.common - real[cell])
            widen({&cell, 1}, {digit});
    }
    return limits;
}

} // namespace nonet
