#pragma once

#include "core/logic/across/parts.h"

namespace nonet {

// Evidence: the digit, and the clue. The first group is the cells of the clue's part, and the
// second those of them among which the digit must be. With a base house, that house has no other
// place for the digit, which narrows the clue; without, the clue needs it, which takes it from
// other cells.

/// The digits that the part's empty cells cannot do without. The options are the position's.
Digits digitsHeldBy(const CluePart& part, const Position& position, BoardOptions& options);

/// The part that a step's first group names.
const CluePart& partNamedBy(const Evidence& evidence, const ClueParts& parts);

} // namespace nonet
