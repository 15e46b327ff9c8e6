#pragma once

#include "core/model/puzzle.h"
#include "core/model/random.h"
#include "core/rules/rule.h"

namespace nonet::test {

/// A clue of the rule that the shape admits, with random cells and numbers. Lines may cross
/// themselves and close into loops.
Clue randomClue(const Rule& rule, const Shape& shape, Random& random);

struct CluedBoard {
    ShapePtr shape;
    Grid solution;
};

/// The frame with up to `count` random clues of each rule, and a grid that keeps them all. Nothing
/// if the rules for the whole board leave the frame no solution.
std::optional<CluedBoard> randomCluedBoard(const Layout& frame,
                                           const std::vector<const Rule*>& rules, int count,
                                           Random& random);

} // namespace nonet::test
