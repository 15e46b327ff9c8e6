#pragma once

#include "core/solve/solve.h"

#include <limits>

namespace nonet {

/// One step down a binary search tree: first the candidate is tried, and then it is ruled out.
struct Choice {
    Candidate candidate;
    bool ruledOut = false;
};

/// The way from the root to where a search stands. All that lies to its left has been searched,
/// so another method can go on from it without finding a solution twice.
using SearchPath = std::vector<Choice>;

/// What every method shares: it takes the solutions, and says when to end.
class Search {
public:
    /// After `patience` guesses in a row without a solution the search stalls; with 0, never.
    /// It stops once it has done the `work`, as solveWithin() counts it.
    Search(const SolveOptions& options, std::uint64_t patience,
           std::int64_t work = std::numeric_limits<std::int64_t>::max())
        : options_(options), patience_(patience), workLeft_(work)
    {}

    /// Returns whether to go on.
    [[nodiscard]] bool found(Grid solution)
    {
        if (options_.onSolution)
            options_.onSolution(solution);
        if (result_.count < options_.keep)
            result_.grids.push_back(std::move(solution));
        return foundUnseen();
    }

    /// When nobody looks at the next solution, a method may call foundUnseen() and not build it.
    bool wantsGrid() const { return result_.count < options_.keep || options_.onSolution; }
    [[nodiscard]] bool foundUnseen()
    {
        guessesAtSolution_ = result_.guesses;
        return ++result_.count != options_.maxSolutions && !shouldStop();
    }

    /// Counts a guess, if the search may go on to make it.
    [[nodiscard]] bool mayGuess()
    {
        if (options_.maxGuesses != 0 && result_.guesses == options_.maxGuesses) {
            result_.stopped = true;
            return false;
        }
        if (patience_ != 0 && result_.guesses - guessesAtSolution_ == patience_) {
            stalled_ = true;
            return false;
        }
        ++result_.guesses;
        return !shouldStop();
    }

    /// `work` is what was done since the last call.
    bool shouldStop(int work = 1)
    {
        workLeft_ -= work;
        if (workLeft_ < 0 || options_.stop.stop_requested())
            result_.stopped = true;
        return result_.stopped;
    }

    const std::stop_token& stopToken() const { return options_.stop; }
    std::uint64_t guesses() const { return result_.guesses; }
    std::int64_t workLeft() const { return workLeft_; }
    bool hasStalled() const { return stalled_; }
    Solutions takeResult() { return std::move(result_); }

private:
    const SolveOptions& options_;
    std::uint64_t patience_;
    std::int64_t workLeft_;
    std::uint64_t guessesAtSolution_ = 0;
    bool stalled_ = false;
    Solutions result_;
};

} // namespace nonet
