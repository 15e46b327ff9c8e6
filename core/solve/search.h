#pragma once

#include "core/solve/solve.h"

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
    Search(const SolveOptions& options, std::uint64_t patience)
        : options_(options), patience_(patience)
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

    bool shouldStop()
    {
        if (options_.stop.stop_requested())
            result_.stopped = true;
        return result_.stopped;
    }

    std::uint64_t guesses() const { return result_.guesses; }
    bool hasStalled() const { return stalled_; }
    Solutions takeResult() { return std::move(result_); }

private:
    const SolveOptions& options_;
    std::uint64_t patience_;
    std::uint64_t guessesAtSolution_ = 0;
    bool stalled_ = false;
    Solutions result_;
};

} // namespace nonet
