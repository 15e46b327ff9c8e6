#pragma once

#include "core/model/puzzle.h"
#include "core/model/random.h"
#include "core/play/board.h"

namespace nonet::test {

/// A puzzle as somebody has left it.
struct Attempted {
    Puzzle puzzle;
    Board board;
    Grid solution;
};

struct Effort {
    /// The shares, in percent, of the empty cells that get an entry, of those that are wrong, and
    /// of the rest that get notes.
    int entries = 0;
    int mistakes = 0;
    int notes = 0;
};

/// `variant` is as for `generate --variant`.
Attempted attempted(int size, const char* variant, Effort effort, Random& random);

} // namespace nonet::test
