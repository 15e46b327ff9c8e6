#include "core/setting/sweep.h"

#include "core/solve/general/propagator.h"
#include "core/solve/search.h"

namespace nonet {
namespace {

Digits withSwaps(Digits digits, Digits alike)
{
    return digits.intersects(alike) ? digits | alike : digits;
}

template <int Words>
class Sweep {
public:
    Sweep(const Network& network, Digits alike)
        : shape_(network.shape()), alike_(alike), branching_(network),
          propagator_(network, alike, branching_),
          found_{CellMap<Digits>(shape_.cellCount()),
                 CellMap<Digits>(shape_.cellCount(), shape_.digits())}
    {}

    TrueCandidates run(const Puzzle& puzzle, Toil& toil, std::int64_t most) &&
    {
        const int units = Toil::unitsOfAGuess(shape_);
        bool consistent = propagator_.start(puzzle);
        for (std::int64_t spent = 0; consistent || !open_.empty();) {
            if (!consistent) {
                consistent = retreat();
            } else if (spent >= most || toil.isOver()) {
                return cutShort();
            } else if (const std::optional<Candidate> guess = nextGuess()) {
                spent += units;
                toil.spend(units);
                consistent = advance(*guess);
            } else {
                consistent = false;
            }
        }
        std::ranges::fill(found_.undecided, Digits());
        return std::move(found_);
    }

private:
    /// Nothing if the branch has no more to give.
    std::optional<Candidate> nextGuess()
    {
        const CellMap<Digits>& options = propagator_.options();
        std::optional<Candidate> best;
        std::uint64_t bestScore = 0;
        for (const Cell cell : shape_.cells()) {
            const Digits unseen = options[cell] & found_.undecided[cell];
            if (unseen.empty())
                continue;
            if (options[cell].isSingle())
                return guessForSolution();
            if (const std::uint64_t score = branching_.scoreOf(cell, options[cell]);
                score > bestScore) {
                best = {cell, unseen.first()};
                bestScore = score;
            }
        }
        return best;
    }

    /// Any solution of this branch is news.
    std::optional<Candidate> guessForSolution()
    {
        const CellMap<Digits>& options = propagator_.options();
        std::optional<Candidate> guess = branching_.nextGuess(options);
        if (!guess) {
            Grid solution(shape_.cellCount());
            std::ranges::transform(options, solution.begin(), &Digits::first);
            takeSolution(solution, alike_, found_);
        }
        return guess;
    }

    bool advance(Candidate guess)
    {
        open_.push_back(guess);
        propagator_.save();
        return restrict(guess.cell, Digits::only(guess.digit));
    }

    bool retreat()
    {
        const Candidate guess = open_.back();
        open_.pop_back();
        propagator_.undo();
        return restrict(guess.cell, shape_.digits().without(guess.digit));
    }

    bool restrict(Cell cell, Digits kept)
    {
        const bool survived = propagator_.restrict(cell, kept);
        branching_.record(cell, survived);
        return survived;
    }

    /// What the board has lost before its first open guess is in no solution that is still to come.
    TrueCandidates cutShort()
    {
        for (; !open_.empty(); open_.pop_back())
            propagator_.undo();
        for (const Cell cell : shape_.cells())
            found_.undecided[cell] &= withSwaps(propagator_.options()[cell], alike_);
        return std::move(found_);
    }

    const Shape& shape_;
    Digits alike_;
    Branching branching_;
    Propagator<Words> propagator_;
    /// The guesses whose opposite is yet to be tried.
    std::vector<Candidate> open_;
    TrueCandidates found_;
};

} // namespace

void takeSolution(const Grid& solution, Digits alike, TrueCandidates& found)
{
    for (int index = 0; index < solution.size(); ++index) {
        const Cell cell = toCell(index);
        found.candidates[cell] |= withSwaps(Digits::only(solution[cell]), alike);
        found.undecided[cell] -= found.candidates[cell];
    }
}

TrueCandidates sweepForCandidates(const Puzzle& puzzle, Toil& toil, std::int64_t most)
{
    const Network network(*puzzle.shape, Network::Depth::Implied);
    return withWordsFor(puzzle.shape->cellCount(), [&](auto words) {
        return Sweep<words>(network, interchangeableDigits(puzzle)).run(puzzle, toil, most);
    });
}

} // namespace nonet
