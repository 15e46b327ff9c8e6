#include "core/formats/uniqueness.h"

#include "core/solve/solve.h"

namespace nonet {

Uniqueness quickUniqueness(const Puzzle& puzzle, const std::stop_token& stop)
{
    // A guess costs about as much as the board has cells.
    constexpr std::uint64_t effort = 1'620'000;
    const Solutions solutions =
        solve(puzzle, {.keep = 0, .stop = stop, .maxGuesses = effort / puzzle.givens.size()});
    if (solutions.count > 1)
        return Uniqueness::Several;
    if (solutions.stopped)
        return Uniqueness::Unknown;
    return solutions.count == 1 ? Uniqueness::One : Uniqueness::None;
}

} // namespace nonet
