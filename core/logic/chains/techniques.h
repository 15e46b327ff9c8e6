#pragma once

#include "core/logic/chains/hunt.h"

namespace nonet::chains {

// Each finder runs on a Hunt, which prefers results that bring a digit. A quick hunt serves solve
// paths and hints; a thorough one lists every result. A chain is a choice of LinkKinds, for which
// ChainSearch finds the shortest ways through a LinkGraph. A net supposes digits in a Trial,
// shortestDeadEnd() or the Refuter finds its proof, and layOut() keeps the links that the dead end
// needs. Nets never ask the solver: a test that comes upon a solution only marks its candidates as
// not worth testing.
//
// Every search is bounded by counts, so results are the same on every machine. A net gives up on a
// candidate after 60 million facts, and the path stalls when eight candidates in a row need more.
// Among cages the limit is 8 million, for six candidates. Among other clues it is 2 million, for
// four, and Patience also adds up the work of a whole hint or path, and ends it.

/// TwoColours. The only group is the pair of digits and the cells, in order.
void findRemotePairs(Hunt& hunt);

/// TwoColours. What is removed sees both colours, or else is the first colour itself.
void findColourings(Hunt& hunt);
/// Evidence::form in the second case: the first cell sees another of its own colour.
inline constexpr int colourClashes = 1;

/// EitherEnd or Reversal; an alternating inference chain may also be a Loop. The groups are the
/// almost locked sets that it runs through.
void findXChains(Hunt& hunt);
void findXyChains(Hunt& hunt);
void findAics(Hunt& hunt);

/// No links. The first group is the cells in both houses. Each of the other two is the further
/// cells in one house, with all the digits that the pattern keeps to that house.
void findSueDeCoqs(Hunt& hunt);

/// The groups are the sets, in order. Two Cases: the first set lacks the digit that joins it to
/// the second, or holds it. Two sets that two digits join are a Loop.
void findAlsXzs(Hunt& hunt);
void findAlsXyWings(Hunt& hunt);
void findAlsChains(Hunt& hunt);

/// Cases, one for each candidate of the stem. The groups are the petals.
void findDeathBlossoms(Hunt& hunt);

/// No links. The first group is the aligned cells, starting with the one that loses a candidate.
/// Each of the others is an almost locked set that they all see.
void findAlignedExclusions(Hunt& hunt);

/// Cases, one for each candidate of a cell or for each place of a digit in a house.
void findForcingChains(Hunt& hunt);

/// DeadEnd, with branches inside it where there is no other way.
void findForcingNets(Hunt& hunt);
/// The net that supposes one candidate, if it comes to a dead end without further branches.
std::optional<Step> deadEndOf(Candidate candidate, const Position& position);

} // namespace nonet::chains
