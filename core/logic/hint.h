#pragma once

#include "core/logic/path.h"

namespace nonet {

// Each function returns only the steps that its conclusion needs. They hold in order, when applied
// to `position` one after the other. The list is empty when the search stalls or is stopped.

/// The way that is easiest to read to a next digit, which the last step places.
std::vector<Step> stepsToNextDigit(const Position& position, const PathOptions& options = {});

/// What a hint gives where there is no such way. The board must not be full.
Candidate digitToGiveAway(const Position& position, const Grid& solution);

/// The easiest way to show that a false candidate is false: the last step removes it, or places
/// a digit that does. It may be a net that supposes the candidate, whatever the puzzle's level.
std::vector<Step> stepsAgainst(const Position& position, Candidate wrong,
                               const PathOptions& options = {});

} // namespace nonet
