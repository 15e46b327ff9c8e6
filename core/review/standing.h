#pragma once

#include "core/play/diagnosis.h"
#include "core/review/history.h"

namespace nonet {

/// How the board stood against the truth after a turn.
struct Standing {
    /// Where there are several, one that keeps the player's entries so far. Null if there is none.
    std::shared_ptr<const Grid> solution;
    int rightEntries = 0;
    CellSet wrongEntries;
    /// The cells whose true digit the player has struck from complete notes. Notes that never
    /// had it are not here: no move of the player's took it away.
    CellSet wrongNotes;

    bool isFlawless() const { return wrongEntries.empty() && wrongNotes.empty(); }
};

/// One for the start, and one after each turn. Where there are several solutions, only a move that
/// spoils all that were still open is wrong. Empty if stopped.
std::vector<Standing> standingsOf(const History& history, Solvability solvability,
                                  const std::stop_token& stop = {},
                                  NoteHabit habit = NoteHabit::Judged);

} // namespace nonet
