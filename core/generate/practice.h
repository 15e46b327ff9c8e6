#pragma once

#include "core/generate/generate.h"
#include "core/logic/step.h"

namespace nonet {

/// A 9x9 position in which nothing simpler than one technique applies. It is classic, unless the
/// technique needs cages, regions or clues.
struct Exercise {
    Technique technique{};
    /// Part-way through position.puzzle(); its candidates are the notes to show.
    Position position;
    Grid solution;
    /// The instances of the technique here, simplest first. Never empty.
    std::vector<Step> steps;
};

Result<Exercise, Refusal> makeExercise(Technique technique, std::uint64_t seed,
                                       const std::stop_token& stop = {},
                                       const ProgressSink& onProgress = {});

struct Judgement {
    enum class Verdict {
        Follows,
        /// It agrees with the solution, but this technique does not show it.
        RightForAnotherReason,
        Wrong,
    };
    Verdict verdict{};
    /// The index in Exercise::steps of the step to show: the one that the move follows from, if
    /// any.
    std::size_t step = 0;
};

/// A digit follows from a step that places it, or whose eliminations leave it as a single.
Judgement judgePlacement(const Exercise& exercise, Candidate placed);
/// An elimination follows from a step that makes it, or that places a digit which does.
Judgement judgeElimination(const Exercise& exercise, Candidate removed);

} // namespace nonet
