#include "core/proofread/ambiguity.h"

#include "core/proofread/pattern.h"
#include "core/proofread/solve_budget.h"

namespace nonet {
namespace {

constexpr std::uint64_t solutionsToCompare = 2000;

/// How many of the solutions seen so far have each digit in each cell.
class Tally {
public:
    explicit Tally(const Shape& shape) : shape_(shape), counts_(shape.cellCount()) {}

    void add(const Grid& solution)
    {
        for (const Cell cell : shape_.cells())
            ++counts_[cell][solution[cell]];
    }

    int countOf(Candidate candidate) const { return counts_[candidate.cell][candidate.digit]; }

    Digits seenIn(Cell cell) const
    {
        Digits seen;
        for (const Digit digit : shape_.digits()) {
            if (countOf({cell, digit}) > 0)
                seen.add(digit);
        }
        return seen;
    }

private:
    const Shape& shape_;
    CellMap<std::array<int, maxSize + 1>> counts_;
};

/// There are too many solutions to list, so ask of each cell that has not varied whether it can.
void probeCells(const Puzzle& puzzle, Tally& tally, SolveBudget& budget)
{
    const Shape& shape = *puzzle.shape;
    for (const Cell cell : shape.cells()) {
        if (puzzle.givens[cell] != noDigit)
            continue;
        Puzzle probe = puzzle;
        for (const Digit digit : legalDigits(puzzle, puzzle.givens, cell) - tally.seenIn(cell)) {
            if (!tally.seenIn(cell).isSingle())
                break;
            probe.givens[cell] = digit;
            for (const Grid& solution : budget.run(probe, {.maxSolutions = 1}).grids)
                tally.add(solution);
        }
    }
}

/// A given that was left out is likeliest where it settles the puzzle and mends its symmetry.
Candidate bestExtraGiven(const Puzzle& puzzle, const CellSet& differing, const Tally& tally)
{
    const Patterns patterns(*puzzle.shape);
    std::vector<std::tuple<int, bool, Candidate>> choices;
    for (const Cell cell : differing) {
        Grid givens = puzzle.givens;
        givens[cell] = 1;
        const bool lopsided = !patterns.isSymmetric(givens);
        for (const Digit digit : tally.seenIn(cell))
            choices.emplace_back(tally.countOf({cell, digit}), lopsided, Candidate{cell, digit});
    }
    return std::get<Candidate>(std::ranges::min(choices));
}

} // namespace

Ambiguity findAmbiguity(const Puzzle& puzzle, const Grid& one, const Grid& other,
                        const std::stop_token& stop)
{
    SolveBudget budget(stop);
    Tally tally(*puzzle.shape);
    tally.add(one);
    tally.add(other);
    const auto addIfNew = [&](const Grid& solution) {
        if (solution != one && solution != other)
            tally.add(solution);
    };
    const Solutions listed =
        budget.run(puzzle, {.maxSolutions = solutionsToCompare, .keep = 0, .onSolution = addIfNew});
    if (listed.stopped || listed.count == solutionsToCompare)
        probeCells(puzzle, tally, budget);

    Ambiguity ambiguity;
    for (const Cell cell : puzzle.shape->cells()) {
        if (!tally.seenIn(cell).isSingle())
            ambiguity.differing.add(cell);
    }
    ambiguity.extraGiven = bestExtraGiven(puzzle, ambiguity.differing, tally);
    Puzzle narrower = puzzle;
    narrower.givens[ambiguity.extraGiven.cell] = ambiguity.extraGiven.digit;
    ambiguity.settles = provesUnique(budget.run(narrower, {.keep = 0}));
    return ambiguity;
}

} // namespace nonet
