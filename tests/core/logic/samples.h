#pragma once

#include "core/logic/step.h"
#include "core/model/random.h"

#include <QString>

namespace nonet::test {

/// A kind of board, and how many puzzles of it a property test should try.
struct RuleSet {
    const char* name = "";
    Layout layout;
    int puzzles = 0;
    int largestCage = 0;
    /// The puzzle forbids some digits in some cells.
    bool sukaku = false;
};

/// Every size and every kind of rule. NONET_TEST_SCALE multiplies the counts for a long run.
std::vector<RuleSet> ruleSets();
/// Test data: the column "index", into ruleSets().
void addRowForEachRuleSet();

struct Sample {
    /// The start of a puzzle with one solution and few givens to spare.
    Position position;
    Grid solution;
};

Sample randomSample(const RuleSet& rules, Random& random);

/// Takes singles for as long as there are any.
void takeSingles(Position& position);

/// "r1c2=3 r4c5-6": what the step places and removes.
QString resultOf(const Step& step, const Shape& shape);

} // namespace nonet::test
