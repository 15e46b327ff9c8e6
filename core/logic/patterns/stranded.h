#pragma once

#include "core/logic/position.h"
#include "core/logic/small_cell_set.h"

namespace nonet {

// A place is stranded if no way to lay its digit over the whole board uses it. Reasoning about one
// digit alone can remove no other, and there are few, so fish and one-digit chains ask first.

/// Of one digit's places on a classic 9x9 board.
SmallCellSet strandedAmong(SmallCellSet places);

/// Whether the candidate is stranded. On other boards it would take too long to tell, so any may
/// be.
bool mayBeStranded(const Position& position, Candidate candidate);
/// The digits that have such a candidate.
Digits digitsMaybeStranded(const Position& position);

} // namespace nonet
