#pragma once

#include "core/logic/chains/almost_locked.h"

#include <bitset>
#include <memory>

namespace nonet::chains {

/// Some candidates, with a bit for each. Where there are too many, several share a bit, so two
/// glimpses that have none in common have no candidate in common, but not the other way round.
using Glimpse = std::bitset<256>;

/// The sets of a position, and how they bear on each other.
class AlmostLockedSets {
public:
    /// At most one of two sets can hold the digit: all its places in them see each other.
    struct Joint {
        int set;
        Digit digit;
    };

    /// Five techniques ask about one position in turn, so each thread keeps its latest answer.
    static std::shared_ptr<const AlmostLockedSets> of(const Position& position);

    explicit AlmostLockedSets(const Position& position);

    /// The smallest first. A large board has so many that the larger ones are left out: above 9x9
    /// a set has at most four cells, and on any board only the 1,500 smallest are used.
    const std::vector<AlmostLockedSet>& all() const { return sets_; }
    /// The sets that have the candidate in sight, in rising order.
    std::span<const int> inSightOf(Candidate candidate) const
    {
        return inSightOf_[slotOf(candidate)];
    }
    /// In rising order of the other set, and then of the digit.
    std::span<const Joint> jointsOf(int set) const { return joints_[set]; }
    /// What the set has in sight of all its digits but this one.
    const Glimpse& sightBesides(int set, Digit digit) const
    {
        return sightBesides_[set * size_ + digit - 1];
    }

private:
    int slotOf(Candidate candidate) const
    {
        return indexOf(candidate.cell) * size_ + candidate.digit - 1;
    }
    template <class Cells>
    void relate(const Position& position);

    int size_;
    std::vector<AlmostLockedSet> sets_;
    Lists<int> inSightOf_;
    Lists<Joint> joints_;
    std::vector<Glimpse> sightBesides_;
};

} // namespace nonet::chains
