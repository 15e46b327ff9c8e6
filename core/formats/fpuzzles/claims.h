#pragma once

#include "core/formats/read.h"
#include "core/recognise/published.h"

class QJsonObject;

namespace nonet::fpuzzles {

/// What the keys of a puzzle state.
struct Claims {
    std::vector<Clue> clues;
    /// Those that name no rule of Nonet's, or hold an entry that is no clue of their rule.
    std::vector<std::string> unknownKeys;
};

/// It reads at most one clue more than a board may have.
Claims claimsOf(const QJsonObject& root, int side);

/// Draws the clues that neither f-puzzles nor the setter's editor has drawn.
QJsonObject withLooks(QJsonObject root, const std::vector<Clue>& clues, int side);

} // namespace nonet::fpuzzles
