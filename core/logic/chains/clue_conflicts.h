#pragma once

#include "core/logic/position.h"

namespace nonet::chains {

/// Two candidates that cannot both be true, for a reason other than their seeing each other.
struct ClueConflict {
    Candidate one;
    Candidate other;
    /// An index into Shape::constraints(), or none for the sum of a cage.
    std::optional<int> constraint;
};

/// Those of the cages and other clues that are nearly full. A pair may come more than once.
std::vector<ClueConflict> clueConflictsIn(const Position& position);

} // namespace nonet::chains
