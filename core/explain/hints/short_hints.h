#pragma once

#include "core/generate/series.h"

namespace nonet {

/// Tries one seed after another, from the request's own, for a puzzle that hints alone finish with
/// none of more than so many English words. The number of tries is bounded.
Series::Maker makerOfShortHints(int mostWords);

/// The longest hint of a puzzle that reads as its level.
int mostHintWordsAt(Level level);

/// The puzzle for a player who has asked for a level: one whose hints keep to that level's length,
/// or if a few tries find none, the first that was made.
Result<Generated, Refusal> dealReadably(const Request& request, const std::stop_token& stop = {});

} // namespace nonet
