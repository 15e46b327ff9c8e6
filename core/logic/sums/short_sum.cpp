#include "core/logic/sums/short_sum.h"

namespace nonet {
namespace {

/// Empty if the number is no digit.
Digits onlyIfDigit(int number)
{
    return number >= 1 && number <= maxSize ? Digits::only(static_cast<Digit>(number)) : Digits();
}

} // namespace

ShortSum::Options ShortSum::usableFor(int total) const
{
    Options usable{};
    if (count_ == 1)
        usable[0] = options_[0] & onlyIfDigit(total);
    else
        fill(0, options_, total, usable);
    return usable;
}

bool ShortSum::fill(int next, const Options& open, int rest, Options& usable) const
{
    Digits working;
    if (next + 2 == count_) {
        for (const Digit digit : open[next]) {
            const Digits barred = differs_[next][next + 1] ? Digits::only(digit) : Digits();
            const Digits last = (open[next + 1] - barred) & onlyIfDigit(rest - digit);
            usable[next + 1] |= last;
            working |= last.empty() ? Digits() : Digits::only(digit);
        }
    } else {
        for (const Digit digit : open[next]) {
            Options left = open;
            for (int later = next + 1; later < count_; ++later)
                left[later] -= differs_[next][later] ? Digits::only(digit) : Digits();
            if (digit < rest && fill(next + 1, left, rest - digit, usable))
                working.add(digit);
        }
    }
    usable[next] |= working;
    return !working.empty();
}

} // namespace nonet
