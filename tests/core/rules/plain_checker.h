#pragma once

#include "core/model/shape.h"

namespace nonet::test {

/// Whether a full grid keeps a clue, worked out from the rule's wording and from no constraint.
bool keeps(const Shape& shape, const Grid& grid, const Clue& clue);
bool keepsAllClues(const Shape& shape, const Grid& grid);

} // namespace nonet::test
