#pragma once

#include "core/model/shape.h"

#include <set>

namespace nonet {

/// Gathers the combinations of digits with which cells can make a total. A digit may repeat in
/// cells that are not peers. All its searches together are bounded, so that it can run in place.
class CombinationFinder {
public:
    struct Place {
        Cell cell{};
        Digits options;
    };

    CombinationFinder(const Shape& shape, std::size_t most) : shape_(shape), most_(most) {}

    void search(std::span<const Place> places, int total);
    /// In rising order.
    void add(std::vector<Digit> digits) { found_.insert(std::move(digits)); }

    /// To list, or to search through.
    bool areTooMany() const { return found_.size() > most_ || triesLeft_ < 0; }
    const std::set<std::vector<Digit>>& all() const { return found_; }

private:
    void choose(std::span<const Place> places, Digits pool, bool mayRepeat,
                std::vector<Digit>& chosen, int rest);
    /// The digits before `seated` are in the places of the same index.
    bool seat(std::span<const Place> places, std::vector<Digit>& digits, std::size_t seated);

    const Shape& shape_;
    std::size_t most_;
    std::set<std::vector<Digit>> found_;
    int triesLeft_ = 100'000;
};

} // namespace nonet
