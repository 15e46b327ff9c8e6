#include "core/generate/full_grid.h"

#include "core/solve/solve.h"

// The grid is filled here and not by core/solve, so that a seed keeps its grid when the solver
// changes the order of its search.

namespace nonet {
namespace {

Digit randomDigit(Digits digits, Random& random)
{
    return *std::next(digits.begin(), random.below(digits.count()));
}

/// A depth-first search that guesses at random, and soon gives up: a fresh start is cheaper than
/// digging out of an early mistake.
class Filler {
public:
    Filler(const Shape& shape, Random& random)
        : shape_(shape), random_(random), options_(shape.cellCount(), shape.digits())
    {}

    std::optional<Grid> fill()
    {
        for (int setbacks = 0; setbacks < shape_.cellCount();) {
            if (!propagate()) {
                if (!takeBackGuess())
                    break;
                ++setbacks;
            } else if (const std::optional<Cell> cell = tightestCell()) {
                guess({*cell, randomDigit(options_[*cell], random_)});
            } else {
                return grid();
            }
        }
        return std::nullopt;
    }

private:
    struct Change {
        Cell cell;
        Digits before;
    };
    struct Guess {
        Candidate candidate;
        std::size_t changesBefore;
    };

    void narrow(Cell cell, Digits options)
    {
        changes_.push_back({cell, options_[cell]});
        options_[cell] = options;
        if (options.isSingle())
            settled_.push_back(cell);
    }

    void guess(Candidate candidate)
    {
        guesses_.push_back({candidate, changes_.size()});
        narrow(candidate.cell, Digits::only(candidate.digit));
    }

    bool takeBackGuess()
    {
        if (guesses_.empty())
            return false;
        const auto [candidate, changesBefore] = guesses_.back();
        guesses_.pop_back();
        for (; changes_.size() > changesBefore; changes_.pop_back())
            options_[changes_.back().cell] = changes_.back().before;
        settled_.clear();
        narrow(candidate.cell, options_[candidate.cell].without(candidate.digit));
        return true;
    }

    bool propagate()
    {
        do {
            if (!clearPeers() || !settleHiddenSingles())
                return false;
        } while (!settled_.empty());
        return true;
    }

    bool clearPeers()
    {
        while (!settled_.empty()) {
            const Cell cell = settled_.back();
            settled_.pop_back();
            const Digits value = options_[cell];
            for (const Cell peer : shape_.peerList(cell)) {
                if (options_[peer] == value)
                    return false;
                if (options_[peer].intersects(value))
                    narrow(peer, options_[peer] - value);
            }
        }
        return true;
    }

    bool settleHiddenSingles()
    {
        for (const House& house : shape_.houses()) {
            Digits once;
            Digits twice;
            Digits placed;
            for (const Cell cell : house.cells) {
                twice |= once & options_[cell];
                once |= options_[cell];
                placed |= options_[cell].isSingle() ? options_[cell] : Digits();
            }
            if (once != shape_.digits())
                return false;
            const Digits hidden = once - twice - placed;
            if (hidden.empty())
                continue;
            for (const Cell cell : house.cells) {
                if (options_[cell].intersects(hidden))
                    narrow(cell, Digits::only((options_[cell] & hidden).first()));
            }
        }
        return true;
    }

    std::optional<Cell> tightestCell() const
    {
        std::optional<Cell> tightest;
        int fewest = maxSize + 1;
        for (const Cell cell : shape_.cells()) {
            if (options_[cell].isSingle() || options_[cell].count() >= fewest)
                continue;
            tightest = cell;
            fewest = options_[cell].count();
            if (fewest == 2)
                break;
        }
        return tightest;
    }

    Grid grid() const
    {
        Grid grid(shape_.cellCount());
        std::ranges::transform(options_, grid.begin(), &Digits::first);
        return grid;
    }

    const Shape& shape_;
    Random& random_;
    CellMap<Digits> options_;
    /// Cells with one option left, which their peers have yet to lose.
    std::vector<Cell> settled_;
    std::vector<Change> changes_;
    std::vector<Guess> guesses_;
};

/// Sums are beyond the Filler. This asks the solver only whether a solution exists.
std::optional<Grid> fillAroundClues(const ShapePtr& shape, Random& random,
                                    const std::stop_token& stop)
{
    Puzzle puzzle = emptyPuzzle(shape);
    for (const Cell cell : shape->cells()) {
        Digits untried = legalDigits(puzzle, puzzle.givens, cell);
        do {
            if (untried.empty() || stop.stop_requested())
                return std::nullopt;
            puzzle.givens[cell] = randomDigit(untried, random);
            untried.remove(puzzle.givens[cell]);
        } while (solve(puzzle, {.maxSolutions = 1, .keep = 0, .stop = stop}).count == 0);
    }
    return puzzle.givens;
}

} // namespace

std::optional<Grid> randomFullGrid(const ShapePtr& shape, Random& random,
                                   const std::stop_token& stop)
{
    if (!shape->hasOnlyHouses())
        return fillAroundClues(shape, random, stop);
    constexpr int freshStarts = 2000;
    for (int start = 0; start < freshStarts && !stop.stop_requested(); ++start) {
        if (std::optional<Grid> grid = Filler(*shape, random).fill())
            return grid;
    }
    return std::nullopt;
}

Grid withFirstRowInOrder(const Shape& shape, Grid grid)
{
    std::array<Digit, maxSize + 1> renamed{};
    for (const Digit digit : shape.digits())
        renamed[grid[toCell(digit - 1)]] = digit;
    for (Digit& digit : grid)
        digit = renamed[digit];
    return grid;
}

} // namespace nonet
