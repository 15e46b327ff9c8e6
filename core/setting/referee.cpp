#include "core/setting/referee.h"

#include "core/logic/path.h"

namespace nonet {

std::optional<int> Referee::shortfallOf(const Puzzle& puzzle)
{
    constexpr std::int64_t mostForAPuzzle = 10'000;
    const Shape& shape = *puzzle.shape;
    // Up to advanced a level proves that there is one solution, and on a large board sooner.
    if (shape.size() > 9 && wanted_.value_or(Level::Master) <= Level::Advanced)
        return shortfallOfUnique(puzzle);
    // Its own bound, so that there is a verdict even when the toil is over.
    Toil trial(mostForAPuzzle, toil_.stop());
    const Solutions found = trial.solve(puzzle, {.keep = 0});
    toil_.spend(mostForAPuzzle - trial.left() + Toil::unitsOfSetUp(shape));
    return found.count == 1 && !found.stopped ? shortfallOfUnique(puzzle) : std::nullopt;
}

std::optional<int> Referee::shortfallOfUnique(const Puzzle& puzzle)
{
    if (!wanted_)
        return 0;
    const Shape& shape = *puzzle.shape;
    const int unitsAtALevel = shape.hasOnlyHouses() ? 3 : 100;
    const int area = std::max(1, shape.cellCount() / 81);
    toil_.spend(unitsAtALevel * (1 + static_cast<int>(*wanted_)) * area * area);
    const std::optional<Level> level = levelUpTo(puzzle, *wanted_, toil_.stop());
    if (!level)
        return std::nullopt;
    return static_cast<int>(*wanted_) - static_cast<int>(*level);
}

} // namespace nonet
