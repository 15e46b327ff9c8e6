#include "core/setting/sweep.h"

#include "core/setting/parts.h"
#include "core/solve/general/propagator.h"

namespace nonet {
namespace {

Digits withSwaps(Digits digits, Digits alike)
{
    return digits.intersects(alike) ? digits | alike : digits;
}

/// Whether it holds just as well with the digits renamed.
bool isBlind(const Constraint& constraint, Digits digits)
{
    const auto* pair = std::get_if<Pair>(&constraint.form);
    const auto isOwnPartner = [&](Digit digit) {
        return pair->relation->partners[0][digit] == Digits::only(digit);
    };
    return pair ? std::all_of(digits.begin(), digits.end(), isOwnPartner)
                : constraint.onlyForbidsRepeats();
}

/// As interchangeableDigits(), but also among clues that only make cells equal.
Digits alikeDigits(const Puzzle& puzzle)
{
    const Shape& shape = *puzzle.shape;
    const auto blind = [&](const Constraint& each) { return isBlind(each, shape.digits()); };
    if (!shape.hasHouses() || !std::ranges::all_of(shape.constraints(), blind))
        return {};
    return interchangeableDigits(withOnly(puzzle, {.givens = partsOf(puzzle).givens}));
}

/// With the digits that are `alike` swapped in every way.
void takeSolution(const Grid& solution, Digits alike, TrueCandidates& found)
{
    for (int index = 0; index < solution.size(); ++index) {
        const Cell cell = toCell(index);
        found.candidates[cell] |= withSwaps(Digits::only(solution[cell]), alike);
        found.undecided[cell] -= found.candidates[cell];
    }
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
                consistent = takeAnySolution() && ++solutions_ > 1 && restart();
            }
        }
        std::ranges::fill(found_.undecided, Digits());
        return std::move(found_);
    }

private:
    /// Nothing if the branch has no more to give.
    std::optional<Candidate> nextGuess() const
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

    /// Any solution of this branch is news, and one with more unseen digits is more.
    std::optional<Candidate> guessForSolution() const
    {
        const CellMap<Digits>& options = propagator_.options();
        std::optional<Candidate> guess = branching_.nextGuess(options);
        // Any but the first digit was chosen for its two places.
        if (guess && guess->digit == options[guess->cell].first()) {
            const Digits unseen = options[guess->cell] & found_.undecided[guess->cell];
            guess->digit = unseen.empty() ? guess->digit : unseen.first();
        }
        return guess;
    }

    /// Whether the board is a solution that has a candidate not seen before.
    bool takeAnySolution()
    {
        const CellMap<Digits>& options = propagator_.options();
        if (std::ranges::equal(options, found_.undecided, std::not_fn(&Digits::intersects)))
            return false;
        Grid solution(shape_.cellCount());
        std::ranges::transform(options, solution.begin(), &Digits::first);
        takeSolution(solution, alike_, found_);
        return true;
    }

    /// A solution's neighbours bring little that is new, and what is ruled out at the root stays
    /// so. But after the first, the search goes on: most puzzles have few, and it is half done.
    bool restart()
    {
        const bool hasGuessed = !open_.empty();
        for (; !open_.empty(); open_.pop_back())
            propagator_.undo();
        return hasGuessed;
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
        restart();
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
    int solutions_ = 0;
};

} // namespace

TrueCandidates sweepForCandidates(const Puzzle& puzzle, Toil& toil, std::int64_t most)
{
    const Network network(*puzzle.shape, Network::Depth::Implied);
    return withWordsFor(puzzle.shape->cellCount(), [&](auto words) {
        return Sweep<words>(network, alikeDigits(puzzle)).run(puzzle, toil, most);
    });
}

void settleOneByOne(const Puzzle& puzzle, TrueCandidates& found, Toil& toil)
{
    const Digits alike = alikeDigits(puzzle);
    Puzzle narrowed{puzzle.shape, puzzle.givens, CellMap<Digits>(puzzle.givens.size())};
    const auto tryDigits = [&](Cell cell, std::int64_t most) {
        for (const Cell other : puzzle.shape->cells())
            narrowed.allowed[other] = found.candidates[other] | found.undecided[other];
        narrowed.allowed[cell] = found.undecided[cell];
        const Solutions solutions = toil.solve(narrowed, {.maxSolutions = 1}, most);
        if (solutions.count > 0)
            takeSolution(solutions.grids.front(), alike, found);
        else if (!solutions.stopped)
            found.undecided[cell] = {};
        return solutions.count > 0;
    };
    for (std::int64_t most = 50'000; !found.isComplete() && !toil.isOver(); most *= 4) {
        for (const Cell cell : puzzle.shape->cells()) {
            while (!found.undecided[cell].empty() && tryDigits(cell, most)) {
            }
        }
    }
}

} // namespace nonet
