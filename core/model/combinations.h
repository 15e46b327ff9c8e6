#pragma once

#include "core/model/digits.h"

#include <array>

namespace nonet {

/// Hands `visit` each set of `count` digits from the pool that adds up to `sum`, lowest digits
/// first, for as long as it returns true. Returns whether it came to the end.
template <class Visit>
bool forEachCombination(Digits pool, int count, int sum, Visit visit)
{
    std::array<Digit, maxSize> digits{};
    // totals[n] is the sum of the n lowest digits.
    std::array<int, maxSize + 1> totals{};
    int size = 0;
    for (const Digit digit : pool) {
        digits[size] = digit;
        totals[size + 1] = totals[size] + digit;
        ++size;
    }
    const auto extend = [&](const auto& self, Digits chosen, int from, int left, int rest) -> bool {
        if (left == 0)
            return rest != 0 || visit(chosen);
        for (int next = from; next + left <= size; ++next) {
            if (totals[next + left] - totals[next] > rest)
                break;
            const Digit digit = digits[next];
            if (digit + totals[size] - totals[size - left + 1] >= rest
                && !self(self, chosen | Digits::only(digit), next + 1, left - 1, rest - digit))
                return false;
        }
        return true;
    };
    return extend(extend, Digits(), 0, count, sum);
}

} // namespace nonet
