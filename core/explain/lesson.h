#pragma once

#include "core/explain/sentence.h"
#include "core/logic/step.h"

namespace nonet {

/// What "Learn this technique" shows, under nameOf(technique).
struct Lesson {
    std::vector<Paragraph> idea;
    std::vector<Paragraph> howToSpot;
    /// The worked example: explain(step, position) gives its words and marks.
    Position position;
    Step step;
};

Lesson lessonFor(Technique technique);

} // namespace nonet
