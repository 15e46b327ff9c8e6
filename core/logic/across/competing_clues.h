#pragma once

#include "core/logic/across/clash.h"

namespace nonet {

// A candidate leaves a clue only a few ways, and each of them takes what another clue, a cell or a
// house needs. The step removes that one candidate.
//
// Evidence: the clue, and as the first group the cells of its part.

struct SpoiltWay {
    /// What the way leaves on the whole board.
    BoardOptions options;
    Clash clash;
};

/// Every way to fill the part with the candidate, if they are few and each ends in a clash.
std::optional<std::vector<SpoiltWay>> spoiltWaysWith(Candidate candidate, const CluePart& part,
                                                     const Position& position,
                                                     const ClueParts& parts);

} // namespace nonet
