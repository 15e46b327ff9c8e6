#pragma once

#include "core/model/constraints/sum.h"
#include "core/model/shape.h"

namespace nonet {

/// One side of a clue's equation, and another that it equals.
struct Equality {
    int clue = 0;
    std::vector<Cell> cells;
    Total worth;
};

/// Those of every clue that adds, cages included, in the order of the clues.
std::vector<Equality> equalitiesOf(const Shape& shape);

} // namespace nonet
