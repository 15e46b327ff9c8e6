#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <stop_token>
#include <utility>

namespace nonet {

/// Told how much of the work that bounds the search has been spent, from 0 to 1.
using ProgressSink = std::function<void(double)>;

/// Bounds a search by the work that it does. A bound in time would make the result of a seed depend
/// on the machine.
class Effort {
public:
    Effort(std::int64_t limit, std::stop_token stop, ProgressSink onProgress = {})
        : limit_(limit), stop_(std::move(stop)), onProgress_(std::move(onProgress))
    {}

    /// Whether there was still room for more work. A unit is about one try at removing a given.
    bool spend(std::int64_t units = 1)
    {
        if (isOver())
            return false;
        const std::int64_t before = std::exchange(spent_, std::min(spent_ + units, limit_));
        // A listener may have to cross threads, so it hears of whole percents only.
        if (onProgress_ && 100 * spent_ / limit_ != 100 * before / limit_)
            onProgress_(static_cast<double>(spent_) / static_cast<double>(limit_));
        return true;
    }

    std::int64_t spent() const { return spent_; }
    bool isOver() const { return spent_ >= limit_ || stop_.stop_requested(); }
    const std::stop_token& stop() const { return stop_; }

private:
    std::int64_t limit_;
    std::int64_t spent_ = 0;
    std::stop_token stop_;
    ProgressSink onProgress_;
};

} // namespace nonet
