#pragma once

#include "tests/core/rules/random_clues.h"

namespace nonet::test {

struct CluedPuzzle {
    Puzzle puzzle;
    Grid solution;
};

/// One solution, which takes the clues, and few givens to spare. Nothing if the rules for the whole
/// board cannot hold together.
std::optional<CluedPuzzle> randomCluedPuzzle(const Layout& frame,
                                             const std::vector<const Rule*>& rules, Random& random);

/// A 6x6 puzzle of the rule, or a 9x9 if the rule leaves the smaller board no solution.
CluedPuzzle smallPuzzleOf(const Rule& rule, Random& random);

/// An empty 9x9 board with one clue.
Puzzle emptyPuzzleWith(std::string_view rule, const std::vector<int>& cells = {});

/// Makes a data function's rows: one for each rule, and as many again as NONET_TEST_SCALE asks.
void addRowForEachRule();
/// The rule of the current row, and random numbers that depend on that row alone.
std::pair<const Rule&, Random> ruleOfRow();

} // namespace nonet::test
