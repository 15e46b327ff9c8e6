#pragma once

#include "core/logic/position.h"
#include "core/logic/technique.h"

namespace nonet {

inline constexpr int farAway = 40;

/// For the patterns that almost never turn up by chance (large subsets, large fish and remote
/// pairs): about how many candidates stand between the position and one of them, up to farAway. The
/// climb drives that to 0. For other techniques it is 0, and a new one needs nothing here unless it
/// is as rare.
int strayCandidates(const Position& position, const Grid& solution, Technique technique);

} // namespace nonet
