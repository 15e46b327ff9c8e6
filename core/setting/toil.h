#pragma once

#include "core/solve/solve.h"

#include <algorithm>
#include <limits>

namespace nonet {

/// Bounds many searches together by their work. A unit is about one guess on a 9x9 board with
/// lines, of which a core makes some 200,000 a second.
class Toil {
public:
    static constexpr std::int64_t endless = std::numeric_limits<std::int64_t>::max();

    Toil(std::int64_t units, std::stop_token stop) : left_(units), stop_(std::move(stop)) {}

    /// The search is `stopped` after `most` units, or when there are none left.
    Solutions solve(const Puzzle& puzzle, SolveOptions options, std::int64_t most = endless);

    void spend(std::int64_t units) { left_ -= units; }
    std::int64_t left() const { return std::max<std::int64_t>(left_, 0); }
    bool isStopped() const { return stop_.stop_requested(); }
    bool isOver() const { return left_ <= 0 || isStopped(); }
    const std::stop_token& stop() const { return stop_; }

    /// More on a large board, and among sums.
    static int unitsOfAGuess(const Shape& shape);
    /// What it takes to make the shape, or to set up a search on it.
    static std::int64_t unitsOfSetUp(const Shape& shape)
    {
        return 2 * unitsOfAGuess(shape) + std::ssize(shape.constraints()) / 2;
    }

private:
    std::int64_t left_;
    std::stop_token stop_;
};

} // namespace nonet
