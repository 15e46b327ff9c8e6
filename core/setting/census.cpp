#include "core/setting/census.h"

#include "core/setting/sweep.h"

namespace nonet {
namespace {

constexpr std::int64_t censusWork = 1'000'000;

/// Asks the solver for each candidate that the sweep has left, so that clause learning has its
/// turn. Each round allows more work, so one hard candidate does not keep the others undecided.
void settleOneByOne(const Puzzle& puzzle, TrueCandidates& found, Toil& toil)
{
    const Digits alike = interchangeableDigits(puzzle);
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
    for (std::int64_t most = censusWork / 4; !found.isComplete() && !toil.isOver(); most *= 4) {
        for (const Cell cell : puzzle.shape->cells()) {
            while (!found.undecided[cell].empty() && tryDigits(cell, most)) {
            }
        }
    }
}

} // namespace

SolutionCount countSolutions(const Puzzle& puzzle, const std::stop_token& stop, std::uint64_t limit)
{
    // One more tells whether the limit is the count.
    Solutions found = Toil(censusWork, stop).solve(puzzle, {.maxSolutions = limit + 1, .keep = 1});
    return {std::min(found.count, limit), !found.stopped && found.count <= limit,
            found.count == 0 ? Grid() : std::move(found.grids.front())};
}

bool TrueCandidates::isComplete() const { return std::ranges::all_of(undecided, &Digits::empty); }

TrueCandidates trueCandidates(const Puzzle& puzzle, const std::stop_token& stop,
                              Perseverance perseverance)
{
    Toil toil(perseverance == Perseverance::Endless ? Toil::endless : censusWork, stop);
    TrueCandidates found = sweepForCandidates(puzzle, toil, censusWork);
    settleOneByOne(puzzle, found, toil);
    return found;
}

} // namespace nonet
