#include "core/logic/chains/almost_locked.h"

namespace nonet::chains {

AlmostLockedSet::AlmostLockedSet(const Position& position, HouseId house, Mask places,
                                 Digits digits)
    : viewers_(position.emptyCells()), digits_(digits), house_(house)
{
    const Shape& shape = position.shape();
    const std::vector<Cell>& cells = shape.house(house).cells;
    for (const int place : BitsOf(places)) {
        cells_.add(cells[place]);
        viewers_ &= shape.peers(cells[place]);
    }
    parts_.reserve(digits.count());
    for (const Digit digit : digits) {
        CellSet sight = position.places(digit);
        for (const int place : BitsOf(places & position.placesIn(house, digit)))
            sight &= shape.peers(cells[place]);
        partIndices_[digit] = static_cast<std::uint8_t>(parts_.size());
        parts_.push_back({cells_ & position.places(digit), sight});
        if (!sight.empty())
            digitsInSight_.add(digit);
    }
}

Claim AlmostLockedSet::claimToHold(Digits digits) const
{
    CellSet cells;
    for (const Digit digit : digits)
        cells |= places(digit);
    return {cells.toVector(), digits, true};
}

Conclusion removalsSeeing(std::span<const AlmostLockedSet* const> sets, Digits digits)
{
    for (const AlmostLockedSet* set : sets)
        digits &= set->digitsInSight();
    Conclusion conclusion;
    for (const Digit digit : digits) {
        CellSet cells = sets.front()->sight(digit);
        for (const AlmostLockedSet* set : sets.subspan(1))
            cells &= set->sight(digit);
        conclusion.remove(cells, digit);
    }
    return conclusion;
}

} // namespace nonet::chains
