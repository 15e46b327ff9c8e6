#pragma once

#include "core/play/move.h"

namespace nonet {

/// Fills in the notes as moves::FillNotes does, less the digits that a cage or a clue cannot use.
/// Each clue is taken alone, so what follows from two together is left to the player. Combinations
/// that are struck out do not count, and a clue that is already broken is passed over.
moves::SetNotes notesWithinClues(const Puzzle& puzzle, const Board& board);

/// What Fill In All Notes plays.
Move moveToFillNotes(const Puzzle& puzzle, const Board& board, bool respectsClues);

} // namespace nonet
