#pragma once

#include "core/explain/hints/slide.h"
#include "core/generate/variant.h"

#include <stop_token>

namespace nonet {

/// Rules of clues are taught on a board of this size, and all rules are first played on one.
inline constexpr int lessonSize = 6;

/// How to play, shown on a real puzzle. A variant's lesson tells only what it adds.
struct RulesLesson {
    Puzzle puzzle;
    std::vector<Slide> slides;
};

/// Empty if stopped.
std::optional<RulesLesson> rulesLessonFor(Variant variant, const std::stop_token& stop = {});

} // namespace nonet
