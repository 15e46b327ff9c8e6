#pragma once

#include "core/logic/chains/hunt.h"

namespace nonet::chains {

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
