#pragma once

#include "core/play/game.h"

namespace nonet {

// What a key means for the selected cells. Empty when it means nothing there, as on a given.

struct InputStyle {
    /// The player sees withAutomaticNotes(), and a centre note changes what is seen.
    bool automaticNotes = false;
    /// A value comes off again, as a note does.
    bool valuesToggle = false;
};

/// Writes the digit, or for a note or a colour takes it off if every cell has it already. A
/// second colour splits a cell.
std::optional<Move> moveForDigit(const Game& game, const CellSet& cells, Layer layer, Digit digit,
                                 InputStyle style = {});

/// Clears the layer in use if the cells have anything on it, and otherwise the topmost that they
/// have: values, centre notes, corner notes, colours, and last the other marks.
std::optional<Move> moveForClear(const Game& game, const CellSet& cells, Layer inUse);

/// The board, with the legal digits as the centre notes of each empty cell that has none.
Board withAutomaticNotes(const Game& game);
Board withAutomaticNotes(const Puzzle& puzzle, Board board);

/// How many more of the digit the finished board holds.
int remainingCount(const Game& game, Digit digit);

} // namespace nonet
