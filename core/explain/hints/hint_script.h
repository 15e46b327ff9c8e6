#pragma once

#include "core/explain/hints/slide.h"
#include "core/logic/path.h"
#include "core/play/note_doubt.h"

namespace nonet {

/// One step of a hint in its three stages: the first slide nudges, the rest explain, and then
/// comes the move.
struct HintStep {
    std::vector<Slide> slides;
    /// Empty when there is only something to say.
    std::optional<Move> move;
    /// "Place the 5"
    QString moveLabel;
    /// For a mistake: the slide that names the cell. From there on the move is on offer.
    std::optional<int> namingSlide;
    /// The slides after that one are too long, and it says so.
    bool isReasonTooLong = false;
};

struct HintScript {
    /// Never empty.
    std::vector<HintStep> steps;
    /// For a mistake: how many moves to undo to reach the last correct position.
    int movesSinceCorrect = 0;
    /// Where the steps are too long for a person: one slide with the digit that they lead to.
    std::optional<HintStep> shortcut;
    NoteDoubt noteDoubt = NoteDoubt::None;
};

struct HintOptions {
    Notation notation = Notation::Words;
    bool automaticNotes = false;
    NoteHabit noteHabit = NoteHabit::Judged;
    /// Eliminations that the player has been shown but has not made.
    std::vector<Candidate> shown;
    /// The player would rather have a digit than wait for a reason.
    bool digitOnly = false;
    PathOptions search;
};

/// The hint for the position that the player is in: mistakes first, then the way to the next digit.
/// Empty if stopped.
std::optional<HintScript> scriptHint(const Game& game, const HintOptions& options = {});

/// Says how the notes were taken, when there is a doubt.
Sentence noteRemark(NoteDoubt doubt, NoteHabit habit);

} // namespace nonet
