#pragma once

#include "core/solve/search.h"
#include "core/solve/vector/target.h"

// The board is nine vectors, one for each *spot* of a box, with a 16-bit lane for each box. So all
// that happens inside a box is plain logic between vectors, and only twelve shuffles join the
// boxes.
//
// The reasoning is about *triads*, the three cells in which a line crosses a box. One rule about
// them does the work of row and column elimination, pointing and claiming, and leaves every hidden
// single alone in its box. A round applies it to all bands, stacks and digits at once, with singles
// and the rule that a triad holds only three digits. It uses no table, and branches only to end.
//
// boxes-inl.h has the operations for each instruction set, and plain_boxes.h for none. The rounds
// (deduce-inl.h) and guesses (guess-inl.h) are written once on top of them, so every target makes
// the same search.

namespace nonet {

/// Depth-first search on classic 9x9. The `ordered` digits must rise along the first box. Returns
/// where it stood, if it stalled.
SearchPath backtrackWithVectors(const Puzzle& puzzle, Digits ordered, VectorTarget target,
                                Search& search);

} // namespace nonet
