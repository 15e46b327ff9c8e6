#pragma once

#include "core/explain/explanation.h"

#include <stop_token>

namespace nonet {

/// The words of all its pages, going by the spaces between them.
int wordCountOf(const Explanation& explanation);

/// Plays a puzzle that has one solution by hints alone, and returns the English words of the
/// longest, fully unfolded. Empty as soon as one has more than `limit`, or if logic gives no hint,
/// or if stopped.
std::optional<int> longestHintOf(const Puzzle& puzzle, int limit = std::numeric_limits<int>::max(),
                                 const std::stop_token& stop = {});

} // namespace nonet
