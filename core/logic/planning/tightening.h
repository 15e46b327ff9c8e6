#pragma once

#include "core/logic/planning/goal.h"
#include "core/logic/planning/trail.h"

namespace nonet {

/// The steps of a plan as they run from `start`, without those that the goal can be reached
/// without. Each does all that it can in the position that it is then in.
std::vector<Step> tightened(std::vector<const Offer*> plan, const Position& start,
                            const Goal& goal);

} // namespace nonet
