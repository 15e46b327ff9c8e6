#include "core/logic/finders.h"
#include "core/logic/path.h"
#include "core/logic/sweeper.h"

namespace nonet {
namespace {

/// One step at a time, as on the solve path: a removal can spoil a uniqueness pattern.
bool takeMasterStep(Position& position)
{
    for (const Technique technique : techniquesFor(position.shape())) {
        if (levelOf(technique) != Level::Master)
            continue;
        if (const std::optional<Step> step = firstStep(position, technique)) {
            apply(*step, position);
            return true;
        }
    }
    return false;
}

} // namespace

std::optional<Level> levelUpTo(const Puzzle& puzzle, Level ceiling, const std::stop_token& stop)
{
    Position position(puzzle);
    position.setUnique(true);
    Sweeper sweeper(position);
    Level reached = Level::Beginner;
    Level trying = Level::Beginner;
    while (!position.isFull() && reached != Level::Grandmaster) {
        if (trying == Level::Master ? takeMasterStep(position) : sweeper.sweep(trying)) {
            trying = std::min(reached, Level::Easy);
        } else {
            trying = allLevels[static_cast<int>(trying) + 1];
            reached = std::max(reached, trying);
        }
        if (reached > ceiling || stop.stop_requested())
            return std::nullopt;
    }
    return reached;
}

Level levelOf(const Puzzle& puzzle, const std::stop_token& stop)
{
    return levelUpTo(puzzle, Level::Grandmaster, stop).value_or(Level::Grandmaster);
}

} // namespace nonet
