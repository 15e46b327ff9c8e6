#pragma once

#include "core/play/move.h"

namespace nonet {

/// The digits that each empty cell may still hold, by the player's own account: its notes, and
/// where it has no centre notes its legal digits. Colours and links show on these alone.
CellMap<Digits> candidatesInPlay(const Puzzle& puzzle, const Board& board);

/// The links that the player sees: those with both ends in play.
std::vector<DrawnLink> linksInPlay(const Puzzle& puzzle, const Board& board);

// What a tool does: it makes its mark, or takes it off if just that mark is there already.

/// On the digit in those of the cells where it is in play. Empty if there are none.
std::optional<Move> moveForNoteColour(const Puzzle& puzzle, const Board& board,
                                      const CellSet& cells, Digit digit, int colour);
Move moveForLink(const Board& board, const DrawnLink& link);
Move moveForLine(const Board& board, std::vector<Cell> path, int colour);

} // namespace nonet
