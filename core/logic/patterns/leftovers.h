#pragma once

#include "core/logic/step.h"

namespace nonet {

/// Some lines and as many regions hold the same digits. So the cells of the lines outside the
/// regions hold the same digits as the cells of the regions outside the lines.
struct LeftoverSides {
    std::vector<HouseId> lines;
    std::vector<HouseId> regions;
    std::array<CellSet, 2> sides;
};

/// The smallest first. They depend on the shape alone, and one of boxes has none.
std::vector<LeftoverSides> leftoversOf(const Shape& shape);

/// Evidence::form of the law of leftovers.
enum class LeftoverForm : std::uint8_t {
    /// One side has no place for the digits, so the other loses them.
    Lacking,
    /// One side holds the digit, so the other needs it.
    Needed,
};

/// Evidence: the base houses are the lines, and the cover houses the regions. The first group is
/// the side that lacks or holds the digits, and the second the other side.
void findLeftovers(const Position& position, std::span<const LeftoverSides> all,
                   const StepSink& sink);

} // namespace nonet
