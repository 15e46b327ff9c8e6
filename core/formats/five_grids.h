#pragma once

#include "core/model/puzzle.h"

#include <optional>
#include <span>

namespace nonet {

/// The samurai that five 9x9 grids make, in any order, if they are one. Unless the input calls them
/// so, their corner boxes must agree beyond chance, or they must need each other to be solved.
std::optional<Puzzle> samuraiOfFive(std::span<const Grid> grids, bool isNamed = false);

} // namespace nonet
