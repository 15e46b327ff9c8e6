#pragma once

#include "core/logic/patterns/innies.h"

namespace nonet {

/// Houses that do not overlap, and how the cages lie across their edge.
struct Border {
    struct Crossing {
        std::vector<Cell> inside;
        std::vector<Cell> outside;
        int sum = 0;
    };

    std::vector<HouseId> houses;
    std::vector<Crossing> crossings;
    /// The cells of the houses that are in no cage with a sum.
    std::vector<Cell> bare;
    /// What the houses add up to, less the cages that lie wholly inside.
    int rest = 0;
};

/// What the sums of a board's cages give, whatever is filled in.
struct Survey {
    std::vector<Tally> tallies;
    /// For each of those.
    std::vector<Evidence> tallyEvidence;
    std::vector<Border> borders;
};

/// A hint asks many times for the same board, so each thread keeps the latest.
std::shared_ptr<const Survey> surveyOf(const Position& position);

} // namespace nonet
