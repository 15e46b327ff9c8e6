#pragma once

#include "core/setting/census.h"
#include "core/setting/toil.h"

namespace nonet {

/// One depth-first search for the true candidates, which enters only branches that hold a candidate
/// not yet seen in a solution. It ends early after `most` units of work.
TrueCandidates sweepForCandidates(const Puzzle& puzzle, Toil& toil, std::int64_t most);

/// Asks the solver for each candidate that the sweep has left, so that clause learning has its
/// turn. Each round allows more work, so one hard candidate does not keep the others undecided.
void settleOneByOne(const Puzzle& puzzle, TrueCandidates& found, Toil& toil);

} // namespace nonet
