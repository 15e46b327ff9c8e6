#pragma once

#include <numeric>
#include <span>
#include <vector>

namespace nonet {

/// Numbered lists, laid end to end in one block of memory.
template <class T>
class Lists {
public:
    Lists() = default;

    /// `fill` runs twice, and hands every entry to its argument as (list, value).
    template <class Fill>
    Lists(int count, Fill fill) : starts_(count + 2)
    {
        fill([&](int list, const T&) { ++starts_[list + 2]; });
        std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
        values_.resize(starts_.back());
        fill([&](int list, const T& value) { values_[starts_[list + 1]++] = value; });
        starts_.pop_back();
    }

    template <class Range>
    void append(const Range& list)
    {
        for (const T& value : list)
            values_.push_back(value);
        starts_.push_back(static_cast<int>(values_.size()));
    }

    std::span<const T> operator[](int list) const
    {
        return {values_.data() + starts_[list], values_.data() + starts_[list + 1]};
    }

private:
    std::vector<int> starts_{0};
    std::vector<T> values_;
};

} // namespace nonet
