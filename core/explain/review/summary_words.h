#pragma once

#include "core/explain/sentence.h"
#include "core/review/review.h"

namespace nonet {

/// What a review opens with: how long the game was, and how much there is to see.
std::vector<Paragraph> overviewOf(const Review& review);
/// What it ends with: the tally, and the technique that would have helped most or why there is
/// none.
std::vector<Paragraph> summaryOf(const Review& review);

} // namespace nonet
