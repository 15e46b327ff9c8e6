#pragma once

#include "core/model/shape.h"

namespace nonet::exotic {

/// As few of the houses as hold all the cells between them, unless it takes more than `most`. Among
/// equally few, those that hold most of `wanted`.
std::optional<std::vector<HouseId>> smallestCover(const Shape& shape, const CellSet& cells,
                                                  std::span<const HouseId> houses, int most,
                                                  const CellSet& wanted = {});

CellSet cellsOfAll(const Shape& shape, std::span<const HouseId> houses);

} // namespace nonet::exotic
