#pragma once

#include "core/model/cell.h"

namespace nonet {

inline constexpr int colourCount = 9;

/// What the player sees in one cell.
struct CellState {
    Digit value = noDigit;
    /// Centre notes may be all that the cell can hold, or only reminders: NoteJudge tells which.
    /// Corner notes are always reminders.
    Digits centre;
    Digits corner;
    /// From 1 to colourCount, or 0.
    int colour = 0;
    /// What hints have ruled out, so that they need not say it again to a player with no notes.
    Digits ruledOut;

    bool operator==(const CellState&) const = default;
};

using Board = CellMap<CellState>;

Grid valuesOf(const Board& board);

} // namespace nonet
