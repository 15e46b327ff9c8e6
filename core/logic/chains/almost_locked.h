#pragma once

#include "core/logic/chains/hunt.h"
#include "core/logic/patterns/masks.h"

namespace nonet::chains {

/// Cells of one house that have, between them, one candidate more than they can use. If they lose
/// any one digit, they need all the others.
class AlmostLockedSet {
public:
    AlmostLockedSet(const Position& position, HouseId house, Mask places, Digits digits);

    const CellSet& cells() const { return cells_; }
    Digits digits() const { return digits_; }
    int size() const { return static_cast<int>(parts_.size()) - 1; }
    /// The cells of the set in which one of its digits is possible.
    const CellSet& places(Digit digit) const { return partOf(digit).places; }
    /// The digit's places elsewhere that see all of those.
    const CellSet& sight(Digit digit) const { return partOf(digit).sight; }
    /// The empty cells that see every cell of the set.
    const CellSet& viewers() const { return viewers_; }
    /// The digits whose sight is not empty.
    Digits digitsInSight() const { return digitsInSight_; }

    Group toGroup() const { return {cells_.toVector(), digits_, house_}; }
    /// That the set holds all these digits.
    Claim claimToHold(Digits digits) const;

private:
    struct Part {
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

/// Removes each of the digits from the cells that see its places in all the sets.
Conclusion removalsSeeing(std::span<const AlmostLockedSet* const> sets, Digits digits);

} // namespace nonet::chains
