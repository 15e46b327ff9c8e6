#pragma once

#include "core/course/task.h"

namespace nonet {

/// The pattern that a player most likely had in mind: one that would give their move, but for a few
/// candidates that are still there.
struct AlmostStep {
    /// The technique finds it in `supposed`, which is the real position less the spoilers.
    Step step;
    Position supposed;
    std::vector<Candidate> spoilers;

    /// Whether the step needs the cell to have no candidates but its supposed ones.
    bool restsOn(Cell cell) const;
    /// The house in which it needs the spoiler's digit to have only its supposed places.
    std::optional<HouseId> houseSpoiledBy(Candidate spoiler) const;
};

/// It knows nothing of any technique. It thins the candidates at random until the technique's
/// finder gives the move, and the premises of that step say which of them mattered. The rounds are
/// counted and seeded, so the answer is the same on every machine. Empty if nothing comes close.
std::optional<AlmostStep> almostStepFor(const Position& position, Technique technique,
                                        Attempt attempt, const std::stop_token& stop = {});

/// The candidates that a step's pattern is made of.
std::vector<Candidate> patternOf(const Step& step, const Position& position);

} // namespace nonet
