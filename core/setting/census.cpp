#include "core/setting/census.h"

#include "core/setting/sweep.h"

namespace nonet {
namespace {

constexpr std::int64_t censusWork = 1'000'000;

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
    // On a large board, a search that takes long has seldom an end without clause learning.
    const std::int64_t most = puzzle.shape->size() > 9 ? censusWork / 10 : censusWork;
    TrueCandidates found = sweepForCandidates(puzzle, toil, most);
    settleOneByOne(puzzle, found, toil);
    return found;
}

} // namespace nonet
