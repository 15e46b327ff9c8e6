#pragma once

#include "core/model/shape.h"

namespace nonet {

/// Digits on the board that break a clue, whatever is put in the empty cells. Its rule words it.
struct Breach {
    /// An index into Shape::clues().
    int clue = 0;
    /// The fewest filled cells that it takes to see so, in the order of the clue.
    std::vector<Cell> cells;
    /// The digit that stands twice, if that is the fault.
    Digit repeated = noDigit;
    /// Whether it is a sum that is off. Then `cells` are all that are filled of it.
    bool isOfSum = false;
    bool operator==(const Breach&) const = default;
};

/// Clue by clue. Each is judged by itself, as a player would at a glance: nothing follows from the
/// houses or from other clues, and a stated total counts as missed only once it is passed.
std::vector<Breach> findBreaches(const Shape& shape, const Grid& grid);

} // namespace nonet
