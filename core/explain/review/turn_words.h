#pragma once

#include "core/explain/marks.h"
#include "core/explain/names.h"
#include "core/review/review.h"

namespace nonet {

/// "4 s", "3 min 20 s", "1 h 5 min"
QString timeSpan(Milliseconds span);

/// What the player did at a turn, and how long it took. Turn 0 is the start.
QString describeTurn(const History& history, int number, Notation notation);

/// Shows the turn on the board after it, and rings the true notes that are missing by then.
Marks markTurn(const Review& review, int number);

} // namespace nonet
