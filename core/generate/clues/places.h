#pragma once

// What the rule sets of clues are made of. Most of these serve as a Placer.

#include "core/generate/rule_set.h"

namespace nonet::rule_sets {

/// On a smaller board clues leave nothing to find, and on a larger one they take too long to grade.
inline SizeRange sixToNine(Variant) { return {6, 9}; }

/// A line that bends gently, and never comes back beside itself.
std::vector<Cell> walk(const Shape& shape, Cell start, const CellSet& free, int length,
                       Random& random);

/// The lengths are those of a 9x9 board.
template <int Shortest, int Longest>
std::vector<Cell> line(const Shape& shape, Cell near, const CellSet& free, Random& random)
{
    const int length = Shortest + random.below(Longest - Shortest + 1);
    return walk(shape, near, free, std::max(3, (length * shape.size() + 6) / 9), random);
}

std::vector<Cell> oneCell(const Shape& shape, Cell near, const CellSet& free, Random& random);
std::vector<Cell> twoBeside(const Shape& shape, Cell near, const CellSet& free, Random& random);
std::vector<Cell> fourRoundCorner(const Shape& shape, Cell near, const CellSet& free,
                                  Random& random);
/// Two to four cells that hang together by their sides.
std::vector<Cell> patch(const Shape& shape, Cell near, const CellSet& free, Random& random);
std::vector<Cell> rowOrColumn(const Shape& shape, Cell near, const CellSet& free, Random& random);
/// Of two cells or more, and more often short than long: a long one tells little.
std::vector<Cell> anyDiagonal(const Shape& shape, Cell near, const CellSet& free, Random& random);

std::vector<int> digitsAlong(std::span<const Cell> cells, const Grid& solution);
int totalOf(std::span<const Cell> cells, const Grid& solution);

} // namespace nonet::rule_sets
