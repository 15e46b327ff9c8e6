#include "core/play/obstacle.h"

#include "core/play/input.h"

#include <algorithm>

namespace nonet {

std::optional<Obstacle> obstacleTo(const Game& game, const CellSet& cells, Layer layer, Digit digit)
{
    const bool isClearing = digit == noDigit;
    if (layer == Layer::Colour
        || (isClearing ? moveForClear(game, cells, layer)
                       : moveForDigit(game, cells, layer, digit)))
        return std::nullopt;
    if (digit > game.shape().size())
        return Obstacle::TooHigh;
    if (std::ranges::all_of(cells, [&](Cell cell) { return game.isGiven(cell); }))
        return Obstacle::Given;
    return isClearing ? std::nullopt : std::optional(Obstacle::Filled);
}

} // namespace nonet
