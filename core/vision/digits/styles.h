#pragma once

#include "core/vision/digits/authorship.h"
#include "core/vision/digits/blots.h"

#include <map>

namespace nonet::vision {

/// Of the cells that hold a value.
using Looks = std::map<Cell, Look>;

/// How far two inks must differ to be two colours.
inline constexpr float screenColourGap = 42;
inline constexpr float photographedColourGap = 40;

/// Each colour in turn as that of the givens, the plainest first.
std::vector<GivenOdds> splitsByColour(const Sheet& sheet, const CellMap<Glance>& glances,
                                      const Looks& looks, float gap);

/// By weight, by tile and by colour, as far as any of them parts the digits clearly.
std::vector<GivenOdds> splitsByStyle(const Sheet& sheet, const CellMap<Glance>& glances,
                                     const Looks& looks);

} // namespace nonet::vision
