#pragma once

#include "core/setting/census.h"
#include "core/setting/toil.h"

namespace nonet {

/// Takes the digits of a solution into `found`, with those that are `alike` swapped in every way.
void takeSolution(const Grid& solution, Digits alike, TrueCandidates& found);

/// One depth-first search for the true candidates, which enters only branches that hold a candidate
/// not yet seen in a solution. It ends early after `most` units of work.
TrueCandidates sweepForCandidates(const Puzzle& puzzle, Toil& toil, std::int64_t most);

} // namespace nonet
