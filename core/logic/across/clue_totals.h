#pragma once

#include "core/logic/across/scales.h"
#include "core/logic/evidence.h"

namespace nonet {

// The sums of several clues, and perhaps of houses, are added together. One side of the result can
// be only so low and the other only so high, since cells that share a house differ. Little is left
// to spare.
//
// Evidence: the base houses are added, and the cover houses taken away. A group without cells is a
// clue's sum, and its subject an index into equalitiesOf(shape). One with cells is a bunch, and its
// subject the clue. The subject is complemented for a sum that is taken away, or a negative bunch.

/// What the evidence names.
struct Weighing {
    std::vector<KnownSum> sums;
    std::vector<Bunch> bunches;
};

Weighing weighingOf(const Evidence& evidence, const Shape& shape);

/// The digits without which the bunch would move further from its bound than there is to spare.
Digits digitsNeededBy(const Bunch& bunch, int spare, const Position& position);

} // namespace nonet
