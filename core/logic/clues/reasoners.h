#pragma once

#include "core/logic/clues/workings.h"
#include "core/logic/technique.h"

namespace nonet::reasons {

// This folder works one clue at a time. table.cpp gives each rule its ideas, each filed under a
// technique. An idea narrows a Workings and records a Finding: a reason, the cells that it read and
// what it leaves.

/// Makes one pass over a piece with one idea. What it rules out, it also rules out once the cells
/// have fewer digits, or else another of the same level does: so no order of steps changes a level.
using Reasoner = void (*)(Workings& work);

/// One idea that a rule's players use, and the technique that it counts as.
struct Idea {
    Technique technique{};
    Reasoner reason = nullptr;
};

/// A rule's row in table.cpp.
struct RuleIdeas {
    std::string_view rule;
    /// Simplest first.
    std::vector<Idea> ideas;
    /// Whether the ideas leave nothing for fewFills() and anyFit() to find.
    bool areComplete = false;
};

const RuleIdeas& ideasFor(const ClueKind& kind);

// pairs.cpp
void marks(Workings& work);
void digitsWithoutPartner(Workings& work);
void partnersOfFilled(Workings& work);
void partners(Workings& work);
void equalCells(Workings& work);
void higherAndLower(Workings& work);
void crowdedNeighbours(Workings& work);
void dotParity(Workings& work);
void settledIndex(Workings& work);
void openIndex(Workings& work);
// ranges.cpp
void rising(Workings& work);
void betweenEnds(Workings& work);
void outsideEnds(Workings& work);
void endsThatLockOut(Workings& work);
// sums.cpp
void sumBounds(Workings& work);
void sumWays(Workings& work);
// turns.cpp
void highAndLow(Workings& work);
void oddAndEven(Workings& work);
void thirds(Workings& work);
// sets.cpp
void runReach(Workings& work);
void runs(Workings& work);
void runNeeds(Workings& work);
void onlyPlaces(Workings& work);
void allListed(Workings& work);
void someListed(Workings& work);
// stretches.cpp
void crusts(Workings& work);
void filling(Workings& work);
void xCount(Workings& work);
void xWays(Workings& work);
// skyline.cpp
void skylineRoom(Workings& work);
void skylineCount(Workings& work);

// fills.cpp: the last resorts, for any rule
void fewFills(Workings& work);
void anyFit(Workings& work);

} // namespace nonet::reasons
