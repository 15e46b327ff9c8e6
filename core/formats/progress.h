#pragma once

#include "core/play/record.h"

#include <span>

namespace nonet {

/// A puzzle with whatever of the board's entries and notes differs from its start, as one move. As
/// a moves::Import, another program's progress passes through the same rules as a player's moves.
Record withProgress(Puzzle puzzle, const Board& board);
Board currentBoard(const Record& record);

/// A position given as the candidates struck from it. Where the givens alone have several solutions
/// and the position has not, its candidates are part of the puzzle.
Record withStruck(Puzzle puzzle, Board board, std::span<const Candidate> struck);
/// A filled cell's value; an empty one's centre notes or, if it has none, its legal digits.
CellMap<Digits> marksOn(const Puzzle& puzzle, const Board& board);

/// Pencil marks do not say what is given. A lone digit is taken as placed unless a peer still
/// has it.
Grid placedAmong(const Shape& shape, const CellMap<Digits>& marks);
/// Marks with the values that go with them: those that are not givens are entries.
Record withMarks(Puzzle puzzle, const Grid& values, const CellMap<Digits>& marks);

enum class MarksMeant : std::uint8_t { AsNotes, AsSukaku };
/// Marks on their own. They are notes where the givens decide the solution, and part of the puzzle
/// where only the marks do. `meant` settles the cases between.
Record fromBareMarks(ShapePtr shape, const CellMap<Digits>& marks, MarksMeant meant);

/// A clock that a file states, or none if it is absurd.
Milliseconds clockOf(double milliseconds);

} // namespace nonet
