#pragma once

#include "core/logic/chains/hunt.h"

namespace nonet::chains {

/// Cells of one house that have, between them, one candidate more than they can use. If they lose
/// any one digit, they need all the others.
class AlmostLockedSet {
public:
    AlmostLockedSet(const Position& position, HouseId house, const CellSet& cells, Digits digits);

    const CellSet& cells() const { return cells_; }
    Digits digits() const { return digits_; }
    int size() const { return static_cast<int>(parts_.size()) - 1; }
    /// The cells of the set in which one of its digits is possible.
    const CellSet& places(Digit digit) const { return partOf(digit).places; }
    /// The digit's places elsewhere that see all of those.
    const CellSet& sight(Digit digit) const { return partOf(digit).sight; }
    /// Whether every place of the digit here sees every one in the other set.
    bool competesWith(const AlmostLockedSet& other, Digit digit) const
    {
        const Part& theirs = other.partOf(digit);
        return sight(digit).has(theirs.first) && sight(digit).hasAll(theirs.places);
    }
    /// The empty cells that see every cell of the set.
    const CellSet& viewers() const { return viewers_; }
    /// The digits whose sight is not empty.
    Digits digitsInSight() const { return digitsInSight_; }

    Group toGroup() const { return {cells_.toVector(), digits_, house_}; }
    /// That the set holds all these digits.
    Claim claimToHold(Digits digits) const;

private:
    struct Part {
        Cell first;
        CellSet places;
        CellSet sight;
    };
    const Part& partOf(Digit digit) const { return parts_[partIndices_[digit]]; }

    CellSet cells_;
    CellSet viewers_;
    Digits digits_;
    Digits digitsInSight_;
    HouseId house_;
    std::array<std::uint8_t, maxSize + 1> partIndices_{};
    std::vector<Part> parts_;
};

using AlmostLockedSets = std::vector<AlmostLockedSet>;

/// The smallest first. A large board has so many that the larger ones are left out: above 9x9 a set
/// has at most four cells, and on any board only the 1,500 smallest are used.
AlmostLockedSets almostLockedSets(const Position& position);

/// Removes each of the digits from the cells that see its places in all the sets.
Conclusion removalsSeeing(std::span<const AlmostLockedSet* const> sets, Digits digits);

/// Calls visit(cells, digits) with each choice of at most `limit` of the cells, and their
/// candidates. A choice is extended only if that returns true.
using SubsetVisitor = std::function<bool(std::span<const Cell>, Digits)>;
void forEachSubset(const Position& position, const CellSet& cells, int limit,
                   const SubsetVisitor& visit);

} // namespace nonet::chains
