#pragma once

#include "core/model/puzzle.h"

#include <QString>

#include <limits>
#include <vector>

namespace nonet::bench {

/// The first classic puzzles of a file, each a line or its first tab-separated field.
std::vector<Puzzle> listedPuzzles(const QString& path, int most = std::numeric_limits<int>::max());

} // namespace nonet::bench
