#pragma once

#include "core/logic/across/clash.h"

namespace nonet {

// A digit whose direct effects leave a cell with no digit, or a house with too little. The step
// removes that one candidate.

struct Squeeze {
    /// What the candidate leaves, through its peers and through each part that its cell is in.
    BoardOptions options;
    /// For each cell that such a part narrows, the first that does: an index into ClueParts::all.
    CellMap<std::optional<int>> narrowedBy;
    Clash clash;
};

std::optional<Squeeze> squeezeBy(Candidate candidate, const Position& position,
                                 const ClueParts& parts);

} // namespace nonet
