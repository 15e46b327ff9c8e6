#pragma once

// What the rules in kinds/ are made of.

#include "core/model/constraints/lowering.h"
#include "core/rules/figures.h"
#include "core/rules/rule.h"

#include <algorithm>
#include <cstdlib>

namespace nonet::rules {

using Fault = std::optional<ClueFault>;

/// The first of these that is one.
Fault firstOf(std::initializer_list<Fault> faults);
inline Fault unless(bool holds, ClueFault fault) { return holds ? Fault() : fault; }

/// These serve as ClueKind::normalise, for clues without numbers.
Fault asItIs(Clue& clue, const Shape& shape);
/// A line or a pair that means the same from either end.
Fault fromEitherEnd(Clue& clue, const Shape& shape);
/// A clue that has no meaning where grids overlap.
Fault onSingleGrid(Clue& clue, const Shape& shape);
/// A set of cells that must all differ.
Fault asDistinctSet(Clue& clue, const Shape& shape);

/// A clue with one number that stands beside a row or a column of a single grid.
Fault besideLine(Clue& clue, const Shape& shape);
/// Gives a clue its usual number if it has none, and checks that it has one, from 1 to `most`.
Fault withNumber(Clue& clue, int usual, int most);
/// Turns a line so that it starts at its lower end.
void orient(Clue& clue);

inline bool isLoop(const Clue& clue)
{
    return clue.cells.size() > 2 && clue.cells.front() == clue.cells.back();
}
/// Each of the clue's cells once.
inline std::vector<Cell> cellsOf(const Clue& clue) { return CellSet(clue.cells).toVector(); }
/// A line without its ends.
std::span<const Cell> innerCells(const Clue& clue);
/// A line's cells with both ends first.
std::vector<Cell> endsFirst(const Clue& clue);

/// Relates each cell of a line to the next.
void relateAlong(const Clue& clue, const Pair& pair, Lowering& out);
/// Makes any three cells in a row take digits of three different classes, numbered from 0.
void cycleAlong(const Clue& clue, const std::function<int(int digit)>& classOf, Lowering& out);

/// Each two cells that are one of the steps apart.
std::vector<std::pair<Cell, Cell>> pairsApart(const Shape& shape,
                                              std::initializer_list<Location> steps);
/// Relates each two cells that share a side, but for those that a clue of this kind joins.
void relateUnmarked(const Shape& shape, const ClueKind& marks, const Pair& pair, Lowering& out);

/// Relates a clue's one cell to each at its sides that has no clue of the same kind.
void relateToUnlikeNeighbours(const Clue& clue, const Shape& shape, const Pair& pair,
                              Lowering& out);

Membership membershipIn(HouseKind kind, Cell cell, const Shape& shape);
/// Makes the member's digit say where in the house the number of its own place stands.
void indexInto(Membership member, const Shape& shape, Lowering& out);

/// For a reader of cells that all differ: the digits so far with one more, or nothing if it is
/// among them. Above 9x9 it remembers none, since there would be too many sets.
std::optional<int> alsoUsing(int used, Digit digit, int size);

/// For examples: the cells count from 0 on a 9x9 board.
Clue example(const ClueKind& kind, std::initializer_list<int> cells, std::vector<int> numbers = {});

} // namespace nonet::rules
