#include "core/logic/across/weighted_sum.h"

namespace nonet {
namespace {

/// Goes through the fills whose value lies in a window, which the visitor may narrow.
class WeightedSearch {
public:
    WeightedSearch(const WeightedSum& sum, const Position& position, std::optional<int> leftOut)
        : sum_(sum), position_(position), leftOut_(leftOut)
    {
        for (auto index = static_cast<int>(sum.cells.size()) - 1; index >= 0; --index) {
            const Digits digits = position.candidates(sum.cells[index]);
            const bool counts = index != leftOut && !digits.empty();
            const int one = counts ? sum.weights[index] * digits.first() : 0;
            const int other = counts ? sum.weights[index] * digits.last() : 0;
            least_[index] = least_[index + 1] + std::min(one, other);
            most_[index] = most_[index + 1] + std::max(one, other);
        }
    }

    int lowest = std::numeric_limits<int>::min();
    int highest = std::numeric_limits<int>::max();

    template <class Visit>
    void extend(int next, int value, bool fromBelow, const Visit& visit)
    {
        if (value + least_[next] > highest || value + most_[next] < lowest || lowest > highest)
            return;
        if (next == std::ssize(sum_.cells)) {
            visit(chosen_, value);
            return;
        }
        if (next == leftOut_) {
            extend(next + 1, value, fromBelow, visit);
            return;
        }
        Digits open = position_.candidates(sum_.cells[next]);
        for (int earlier = 0; earlier < next; ++earlier) {
            if (earlier != leftOut_
                && position_.shape().sees(sum_.cells[earlier], sum_.cells[next]))
                open.remove(chosen_[earlier]);
        }
        while (!open.empty()) {
            chosen_[next] = fromBelow == (sum_.weights[next] > 0) ? open.first() : open.last();
            open.remove(chosen_[next]);
            extend(next + 1, value + sum_.weights[next] * chosen_[next], fromBelow, visit);
        }
    }

private:
    const WeightedSum& sum_;
    const Position& position_;
    std::optional<int> leftOut_;
    /// What the cells from an index on can come to.
    std::array<int, maxSize + 1> least_{};
    std::array<int, maxSize + 1> most_{};
    Fill chosen_{};
};

} // namespace

int WeightedSum::valueOf(const Fill& fill) const
{
    int value = 0;
    for (std::size_t index = 0; index < cells.size(); ++index)
        value += weights[index] * fill[index];
    return value;
}

std::vector<Fill> fewFillsOf(const WeightedSum& sum, const Position& position)
{
    std::vector<Fill> fills;
    WeightedSearch search(sum, position, std::nullopt);
    search.lowest = search.highest = sum.total;
    search.extend(0, 0, true, [&](const Fill& fill, int) {
        fills.push_back(fill);
        search.lowest += fills.size() > mostWaysListed ? 1 : 0;
    });
    return fills.size() > mostWaysListed ? std::vector<Fill>() : fills;
}

std::optional<Fill> extremeWithout(int leftOut, Extreme extreme, const WeightedSum& sum,
                                   const Position& position)
{
    std::optional<Fill> best;
    WeightedSearch search(sum, position, leftOut);
    search.extend(0, 0, extreme == Extreme::Least, [&](const Fill& fill, int value) {
        best = fill;
        if (extreme == Extreme::Least)
            search.highest = value - 1;
        else
            search.lowest = value + 1;
    });
    return best;
}

Digits digitsBeyond(int leftOut, Extreme extreme, const Fill& others, const WeightedSum& sum,
                    const Position& position)
{
    Digits beyond;
    for (const Digit digit : position.candidates(sum.cells[leftOut])) {
        const int value = sum.valueOf(others) + sum.weights[leftOut] * digit;
        if (extreme == Extreme::Least ? value > sum.total : value < sum.total)
            beyond.add(digit);
    }
    return beyond;
}

} // namespace nonet
