#pragma once

#include "core/logic/position.h"

#include <QString>

namespace nonet::test {

/// "r1c2=5" enters a digit, and "r1c2:57" leaves a cell those candidates. "row3/5:17" leaves the 5
/// of row 3 only its first and seventh cell, and likewise "col" and "box".
Position sketched(const Puzzle& puzzle, const QString& sketch);

/// An empty 9x9 board with cages, as in "17:0,1 9:2,11": each a sum and its cells.
Puzzle withCages(const QString& cages);

} // namespace nonet::test
