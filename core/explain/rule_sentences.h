#pragma once

#include "core/model/puzzle.h"

#include <QStringList>

namespace nonet {

/// One rule of a puzzle, in plain text.
struct StatedRule {
    /// Empty for what goes without a picture, such as the rule of rows, columns and boxes.
    QString name;
    QString text;
    /// The clues that it speaks of, as indices into Shape::clues(). None if it is about houses.
    std::vector<int> clues;
};

/// All that a player must be told to solve this puzzle.
std::vector<StatedRule> statedRulesOf(const Puzzle& puzzle);
/// Their texts alone.
QStringList ruleSentencesOf(const Puzzle& puzzle);

} // namespace nonet
