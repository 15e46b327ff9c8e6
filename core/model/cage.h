#pragma once

// The one rule that the model itself holds, since the generator deals it and techniques of its own
// reason about it.

#include "core/model/clue.h"

namespace nonet {

/// Cells that repeat no digit and add up to `sum`, unless that is 0.
struct Cage {
    int sum = 0;
    std::vector<Cell> cells;
    bool operator==(const Cage&) const = default;
};

/// A cage's one number, if it has any, is its sum.
extern const ClueKind cageKind;

Clue clueOf(Cage cage);
std::vector<Clue> cluesOf(std::vector<Cage> cages);

} // namespace nonet
