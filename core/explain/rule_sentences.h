#pragma once

#include "core/model/puzzle.h"

#include <QStringList>

namespace nonet {

/// All that a player must be told to solve this puzzle, in plain text: an item for each rule.
QStringList ruleSentencesOf(const Puzzle& puzzle);

} // namespace nonet
