#pragma once

#include "core/model/shape.h"

namespace nonet {

/// Cells and the digits that matter in them, with the house that they share if they do.
struct Group {
    std::vector<Cell> cells;
    Digits digits;
    std::optional<HouseId> house;
    /// Where clues take part: an index into what the technique's header says.
    int subject = 0;
};

/// The parts of a pattern. Each family's header says what they stand for there.
struct Evidence {
    /// Which form of the technique this is, where it has several.
    int form = 0;
    Digits digits;
    /// The houses that force something, and those in which it has its effect.
    std::vector<HouseId> baseHouses;
    std::vector<HouseId> coverHouses;
    std::vector<Group> groups;
    /// For a technique that works on clues: an index into Shape::clues().
    int clue = 0;
    /// For a technique that works a sum: what its cells, the filled ones included, come to.
    int total = 0;
};

} // namespace nonet
