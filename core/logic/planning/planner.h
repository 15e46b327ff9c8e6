#pragma once

#include "core/logic/path.h"
#include "core/logic/planning/goal.h"

namespace nonet {

/// The way to the goal that takes the least effort to read, as far as a quick search can tell.
///
/// Every step on offer is weighed together with the earlier steps that it rests on. The search
/// takes them in waves of rising weight, so each candidate falls to about the cheapest reason that
/// there is, until nothing is left that could lead to a lighter way than the best one found. Only
/// the steps that this way rests on are kept, so one may be shown in a position with more
/// candidates than it was found in. Of a technique, the planner knows little but the premises of
/// its steps and their effortOf(). Contest says which techniques join the waves.
std::vector<Step> planFor(const Position& start, const Goal& goal, const PathOptions& options);

} // namespace nonet
