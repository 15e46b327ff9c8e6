#pragma once

#include "core/logic/patterns/masks.h"

namespace nonet::chains {

/// The places of a house whose cells are empty.
inline Mask openPlacesIn(const Position& position, const House& house)
{
    Mask open = 0;
    for (int place = 0; place < std::ssize(house.cells); ++place)
        open |= Mask{position.values()[house.cells[place]] == noDigit} << place;
    return open;
}

/// Some places of a house, and the candidates there.
struct Subset {
    Mask places = 0;
    int size = 0;
    Digits digits;
};

/// Calls visit(subset) with each choice of at most `limit` of the places. A choice is extended only
/// if that returns true.
template <class Visit>
void forEachSubset(const Position& position, const House& house, Mask among, int limit,
                   const Visit& visit, Subset chosen = {})
{
    for (const int place : BitsOf(among)) {
        among &= among - 1;
        const Subset wider{chosen.places | 1U << place, chosen.size + 1,
                           chosen.digits | position.candidates(house.cells[place])};
        if (visit(wider) && wider.size < limit && among != 0)
            forEachSubset(position, house, among, limit, visit, wider);
    }
}

} // namespace nonet::chains
