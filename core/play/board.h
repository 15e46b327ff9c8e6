#pragma once

#include "core/play/overlay.h"

#include <array>

namespace nonet {

inline constexpr int colourCount = 9;

/// The colour of each of a cell's candidates: from 1 to colourCount, or 0.
class NoteColours {
public:
    int of(Digit digit) const { return colours_[digit - 1]; }
    void set(Digit digit, int colour) { colours_[digit - 1] = static_cast<std::uint8_t>(colour); }
    /// Those that have a colour.
    Digits digits() const;
    bool operator==(const NoteColours&) const = default;

private:
    std::array<std::uint8_t, maxSize> colours_{};
};

/// What the player sees in one cell.
struct CellState {
    Digit value = noDigit;
    /// Centre notes may be all that the cell can hold, or only reminders: NoteJudge tells which.
    /// Corner notes are always reminders.
    Digits centre;
    Digits corner;
    /// Each from 1 to colourCount. Several split the cell between them.
    Digits colours;
    /// What hints have ruled out, so that they need not say it again to a player with no notes.
    Digits ruledOut;
    /// A colour outlasts its candidate unseen, and is back when that is.
    NoteColours noteColours;

    bool operator==(const CellState&) const = default;
};

/// The cells, and what is drawn across them.
struct Board : CellMap<CellState> {
    using CellMap::CellMap;

    Overlay overlay;

    bool operator==(const Board&) const = default;
};

Grid valuesOf(const Board& board);

} // namespace nonet
