#pragma once

#include "core/explain/hints/slide.h"
#include "core/logic/path.h"
#include "core/play/diagnosis.h"

namespace nonet {

/// One step of a hint in its three stages: the first slide nudges, the rest explain, and then
/// comes the move.
struct HintStep {
    std::vector<Slide> slides;
    /// Empty when there is only something to say.
    std::optional<Move> move;
    /// "Place the 5"
    QString moveLabel;
};

struct HintScript {
    /// Never empty.
    std::vector<HintStep> steps;
    /// For a mistake: how many moves to undo to reach the last correct position.
    int movesSinceCorrect = 0;
};

struct HintOptions {
    Notation notation = Notation::Words;
    bool automaticNotes = false;
    /// Eliminations that the player has been shown but has not made.
    std::vector<Candidate> shown;
    /// The player would rather have a digit than wait for a reason.
    bool digitOnly = false;
    PathOptions search;
};

/// The hint for the position that the player is in: mistakes first, then the way to the next digit.
/// Empty if stopped.
std::optional<HintScript> scriptHint(const Game& game, const HintOptions& options = {});

} // namespace nonet
