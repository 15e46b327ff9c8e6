#include "core/generate/clues/clue_space.h"

#include <algorithm>
#include <cstdlib>

namespace nonet {

int ClueSpace::roomAround(Cell cell) const
{
    const auto [row, column] = shape_->locationOf(cell);
    int room = shape_->size();
    for (const Cell taken : CellSet(shape_->cells()) - free_) {
        const Location other = shape_->locationOf(taken);
        room = std::min(room, std::max(std::abs(other.row - row), std::abs(other.column - column)));
    }
    return room;
}

bool ClueSpace::take(const Clue& clue)
{
    const std::vector<Cell>& cells = clue.cells;
    if (clue.kind->anchor == Anchor::Outside) {
        const Location first = shape_->locationOf(cells.front());
        const Location step = shape_->stepInwards(cells);
        return spots_.insert({2 * (first.row - step.row), 2 * (first.column - step.column)}).second;
    }
    if (clue.kind->anchor == Anchor::Edge) {
        const bool isClear = (free_ | marked_).hasAll(CellSet(cells));
        marked_ |= CellSet(cells);
        free_ -= marked_;
        return isClear && spots_.insert(between(cells[0], cells[1])).second;
    }
    if (clue.kind->anchor == Anchor::Path) {
        for (std::size_t place = 1; place < cells.size(); ++place) {
            if (!spots_.insert(between(cells[place - 1], cells[place])).second)
                return false;
        }
    }
    return takeCells(cells);
}

Location ClueSpace::between(Cell one, Cell other) const
{
    return {shape_->locationOf(one).row + shape_->locationOf(other).row,
            shape_->locationOf(one).column + shape_->locationOf(other).column};
}

bool ClueSpace::takeCells(std::span<const Cell> cells)
{
    const bool isClear = free_.hasAll(CellSet(cells));
    free_ -= CellSet(cells);
    return isClear;
}

} // namespace nonet
