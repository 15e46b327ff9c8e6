#pragma once

#include "core/model/random.h"
#include "core/play/game.h"

namespace nonet::test {

/// Singles finish it. Its first empty cells are r1c1 and r1c2.
extern const std::string_view easyLine;
/// After its singles it needs pointing.
extern const std::string_view mediumLine;
/// Its next digit takes nets.
extern const std::string_view longHintLine;
/// No duplicates, and no solution.
extern const std::string_view impossibleLine;
/// It lacks 6 and 9, and has one solution but for swapping them.
extern const std::string_view looseLine;

Grid solutionOf(const Puzzle& puzzle);

/// Any kind of move; now and then one that the rules refuse.
Move randomMove(const Puzzle& puzzle, Random& random);
/// A game after this many random moves, undos and redos.
Game randomGame(const Puzzle& puzzle, int actions, Random& random);

} // namespace nonet::test
