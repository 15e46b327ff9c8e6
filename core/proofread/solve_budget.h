#pragma once

#include "core/solve/solve.h"

namespace nonet {

/// Solves many variations of a puzzle within one bound on the work, the same on every machine.
class SolveBudget {
public:
    explicit SolveBudget(std::stop_token stop) : stop_(std::move(stop)) {}

    Solutions run(const Puzzle& puzzle, SolveOptions options = {})
    {
        options.stop = stop_;
        options.maxGuesses = spent_ < totalGuesses ? guessesPerTrial : guessesWhenSpent;
        Solutions found = isStopped() ? Solutions{.stopped = true} //
                                      : solve(puzzle, options);
        spent_ += found.guesses;
        gaveUp_ |= found.stopped;
        return found;
    }

    /// Whether some trial ended without an answer.
    bool gaveUp() const { return gaveUp_; }
    bool isStopped() const { return stop_.stop_requested(); }

private:
    static constexpr std::uint64_t totalGuesses = 1'000'000;
    static constexpr std::uint64_t guessesPerTrial = 20'000;
    static constexpr std::uint64_t guessesWhenSpent = 100;

    std::stop_token stop_;
    std::uint64_t spent_ = 0;
    bool gaveUp_ = false;
};

inline bool provesUnique(const Solutions& found) { return found.count == 1 && !found.stopped; }

} // namespace nonet
