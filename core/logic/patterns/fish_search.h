#pragma once

#include "core/logic/patterns/masks.h"

namespace nonet {

/// The parallel lines of one grid and those that cross them: place i of a base lies in covers[i].
struct Weave {
    std::array<HouseId, maxSize> bases{};
    std::array<HouseId, maxSize> covers{};
};

/// For each grid of the board, rows as bases and then columns as bases.
std::vector<Weave> weavesOf(const Shape& shape);

/// Where a digit can go in each base of a weave.
struct BasePlaces {
    BasePlaces(const Position& position, const Weave& weave, Digit digit)
    {
        for (int line = 0; line < position.shape().size(); ++line) {
            masks[line] = position.placesIn(weave.bases[line], digit);
            open |= Mask{hasSeveral(masks[line])} << line;
        }
    }

    Masks masks{};
    /// The bases with two places or more.
    Mask open = 0;
};

} // namespace nonet
