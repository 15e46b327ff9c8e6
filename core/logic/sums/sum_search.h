#pragma once

#include "core/logic/sums/equation.h"

namespace nonet {

/// Goes through the ways to fill some cells, each of which counts a number of times in their sum.
/// A search serves for one question.
class SumSearch {
public:
    /// A cell whose weight is 0 is left out, and has noDigit in every fill.
    SumSearch(const Shape& shape, std::span<const Cell> cells, const Weights& weights,
              const CellOptions& options, Repeats repeats = Repeats::AsRulesAllow)
        : shape_(shape), cells_(cells), weights_(weights), options_(options), repeats_(repeats)
    {
        for (auto index = std::ssize(cells) - 1; index >= 0; --index) {
            const int one = options[index].empty() ? 0 : weights[index] * options[index].first();
            const int other = options[index].empty() ? 0 : weights[index] * options[index].last();
            least_[index] = least_[index + 1] + std::min(one, other);
            most_[index] = most_[index + 1] + std::max(one, other);
        }
    }

    /// Hands `visit` each fill that makes the total, in rising order, while it returns true.
    template <class Visit>
    void forEachMaking(int total, const Visit& visit)
    {
        lowest_ = highest_ = total;
        extend<Order::Rising>(0, 0, [&](int) { return visit(chosen_); });
    }

    /// A fill that makes as little, or as much, as any does.
    std::optional<Fill> furthest(Extreme extreme)
    {
        std::optional<Fill> best;
        const auto keep = [&](int value) {
            best = chosen_;
            if (extreme == Extreme::Least)
                highest_ = value - 1;
            else
                lowest_ = value + 1;
            return true;
        };
        if (extreme == Extreme::Least)
            extend<Order::LeastFirst>(0, 0, keep);
        else
            extend<Order::GreatestFirst>(0, 0, keep);
        return best;
    }

private:
    /// In which a cell's digits are tried: by themselves, or by what they add to the sum.
    enum class Order : std::uint8_t { Rising, LeastFirst, GreatestFirst };

    Digits openAt(int next) const
    {
        Digits open = options_[next];
        for (int earlier = 0; earlier < next && repeats_ == Repeats::AsRulesAllow; ++earlier) {
            if (weights_[earlier] != 0 && shape_.sees(cells_[earlier], cells_[next]))
                open.remove(chosen_[earlier]);
        }
        return open;
    }

    template <Order Tried, class Visit>
    bool extend(int next, int value, const Visit& visit)
    {
        if (next == std::ssize(cells_))
            return visit(value);
        const int weight = weights_[next];
        if (weight == 0)
            return extend<Tried>(next + 1, value, visit);
        const bool rises = Tried == Order::Rising || (Tried == Order::LeastFirst) == (weight > 0);
        for (Digits open = openAt(next); !open.empty(); open.remove(chosen_[next])) {
            chosen_[next] = rises ? open.first() : open.last();
            const int reached = value + weight * chosen_[next];
            const bool isOver = reached + least_[next + 1] > highest_;
            const bool isUnder = reached + most_[next + 1] < lowest_;
            if (rises == (weight > 0) ? isOver : isUnder)
                break;
            if (!isOver && !isUnder && !extend<Tried>(next + 1, reached, visit))
                return false;
        }
        return true;
    }

    const Shape& shape_;
    std::span<const Cell> cells_;
    Weights weights_;
    const CellOptions& options_;
    Repeats repeats_;
    /// What the cells from an index on can come to.
    std::array<int, maxSize + 1> least_{};
    std::array<int, maxSize + 1> most_{};
    /// The totals that are still of interest.
    int lowest_ = std::numeric_limits<int>::min();
    int highest_ = std::numeric_limits<int>::max();
    Fill chosen_{};
};

} // namespace nonet
