#include "core/reasoning/sums/combination_finder.h"

namespace nonet {

void CombinationFinder::search(std::span<const Place> places, int total)
{
    std::vector<Place> tightestFirst(places.begin(), places.end());
    std::ranges::stable_sort(tightestFirst, {},
                             [](const Place& each) { return each.options.count(); });
    Digits pool;
    bool mayRepeat = false;
    for (const Place& each : places) {
        pool |= each.options;
        mayRepeat |= std::ranges::any_of(places, [&](const Place& other) {
            return &other != &each && !shape_.sees(each.cell, other.cell);
        });
    }
    std::vector<Digit> chosen;
    choose(tightestFirst, pool, mayRepeat, chosen, total);
}

void CombinationFinder::choose(std::span<const Place> places, Digits pool, bool mayRepeat,
                               std::vector<Digit>& chosen, int rest)
{
    const auto left = static_cast<int>(places.size() - chosen.size());
    if (left == 0) {
        if (std::vector<Digit> digits = chosen;
            rest == 0 && !found_.contains(chosen) && seat(places, digits, 0))
            add(chosen);
        return;
    }
    // Digits that cannot repeat climb by one at least.
    const int climb = mayRepeat ? 0 : left * (left - 1) / 2;
    for (const Digit digit : pool) {
        --triesLeft_;
        if (areTooMany() || digit * left + climb > rest || pool.last() * left - climb < rest)
            return;
        chosen.push_back(digit);
        choose(places, pool - Digits::upTo(mayRepeat ? digit - 1 : digit), mayRepeat, chosen,
               rest - digit);
        chosen.pop_back();
    }
}

bool CombinationFinder::seat(std::span<const Place> places, std::vector<Digit>& digits,
                             std::size_t seated)
{
    if (seated == places.size())
        return true;
    Digits untried = places[seated].options;
    for (std::size_t earlier = 0; earlier < seated; ++earlier) {
        if (shape_.sees(places[earlier].cell, places[seated].cell))
            untried.remove(digits[earlier]);
    }
    for (std::size_t next = seated; next < digits.size(); ++next) {
        if (!untried.has(digits[next]) || --triesLeft_ < 0)
            continue;
        untried.remove(digits[next]);
        std::swap(digits[seated], digits[next]);
        if (seat(places, digits, seated + 1))
            return true;
        std::swap(digits[seated], digits[next]);
    }
    return false;
}

} // namespace nonet
