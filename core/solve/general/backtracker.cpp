#include "core/solve/general/backtracker.h"

#include "core/solve/general/propagator.h"

namespace nonet {
namespace {

/// Most searches are over before it would pay to work out what the rules imply.
constexpr std::uint64_t guessesOnStatedRules = 30;

template <int Words>
class Backtracker {
public:
    Backtracker(const Network& network, Digits ordered, Search& search, SearchPath& path)
        : shape_(network.shape()), search_(search), branching_(network),
          propagator_(network, ordered, branching_), path_(path)
    {}

    /// Goes on from the path. Returns whether it only paused, after `guesses` of them.
    bool run(const Puzzle& puzzle, std::optional<std::uint64_t> guesses)
    {
        bool consistent = propagator_.start(puzzle) ? retrace() : abandon(0);
        while (true) {
            if (!consistent) {
                if (!retreat())
                    return false;
                consistent = take(path_.back());
            } else if (const std::optional<Candidate> guess =
                           branching_.nextGuess(propagator_.options())) {
                if (search_.guesses() == guesses)
                    return true;
                if (!search_.mayGuess())
                    return false;
                consistent = take(path_.emplace_back(Choice{*guess}));
            } else {
                if (!(search_.wantsGrid() ? search_.found(solution()) : search_.foundUnseen()))
                    return false;
                consistent = false;
            }
        }
    }

private:
    bool take(Choice choice)
    {
        const auto [cell, digit] = choice.candidate;
        if (!choice.ruledOut)
            propagator_.save();
        const bool survived = propagator_.restrict(
            cell, choice.ruledOut ? shape_.digits().without(digit) : Digits::only(digit));
        branching_.record(cell, survived);
        return survived;
    }

    bool retrace()
    {
        for (std::size_t depth = 0; depth < path_.size(); ++depth) {
            if (!take(path_[depth]))
                return abandon(depth + 1);
        }
        return true;
    }

    bool abandon(std::size_t depth)
    {
        path_.resize(depth);
        return false;
    }

    /// Goes back to before the latest guess that is still open, and marks it as ruled out.
    bool retreat()
    {
        while (!path_.empty() && path_.back().ruledOut)
            path_.pop_back();
        if (path_.empty())
            return false;
        path_.back().ruledOut = true;
        propagator_.undo();
        return true;
    }

    Grid solution() const
    {
        Grid grid(shape_.cellCount());
        std::ranges::transform(propagator_.options(), grid.begin(), &Digits::first);
        return grid;
    }

    const Shape& shape_;
    Search& search_;
    Branching branching_;
    Propagator<Words> propagator_;
    SearchPath& path_;
};

} // namespace

SearchPath backtrack(const Puzzle& puzzle, Digits ordered, Search& search)
{
    SearchPath path;
    withWordsFor(puzzle.shape->cellCount(), [&](auto words) {
        const auto run = [&](Network::Depth depth, std::optional<std::uint64_t> guesses) {
            const Network network(*puzzle.shape, depth);
            return Backtracker<words>(network, ordered, search, path).run(puzzle, guesses);
        };
        if (run(Network::Depth::Stated, guessesOnStatedRules))
            run(Network::Depth::Implied, std::nullopt);
    });
    return path;
}

std::optional<CellMap<Digits>> optionsBeforeGuessing(const Network& network, const Puzzle& puzzle,
                                                     Digits ordered)
{
    return withWordsFor(puzzle.shape->cellCount(), [&](auto words) {
        Branching unused(network);
        Propagator<words> propagator(network, ordered, unused);
        return propagator.start(puzzle) ? std::optional(propagator.options()) : std::nullopt;
    });
}

} // namespace nonet
