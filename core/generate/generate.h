#pragma once

#include "core/generate/effort.h"
#include "core/generate/request.h"

namespace nonet {

// vetting.h refuses what is plainly impossible, and a Refusal carries the nearest request that can
// be met. Any other request goes to one of six searches, which share a GenerationContext.
//
//   minimal_search     no level: removes every given that the solver says can go
//   level_search       a level: removes givens while within it, and starts afresh if it ends easier
//   directed_search    a technique, a rating or a rare level: climbs towards it
//   teaching_search    a technique that only teaches: sifts puzzles, or disguises one of the stock
//   clues/clue_search  rules of clues: lays the clues out first, then fits a solution to them
//   cage_search        killers: joins cages while the puzzle stays within the level
//
// Full grids come from the generator's own fillers, and a search asks the solver only how many
// solutions there are, so a change of solver moves no seed's puzzle. A change to what a technique
// finds can move those of its level and above. tests/core/generate/seed_test.cpp pins them.

struct Generated {
    Puzzle puzzle;
    Grid solution;
};

/// A puzzle that is exactly what was asked for, or a refusal: never something near it.
Result<Generated, Refusal> generate(const Request& request, const std::stop_token& stop = {},
                                    const ProgressSink& onProgress = {});

} // namespace nonet
