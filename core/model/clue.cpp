#include "core/model/clue.h"

#include "core/model/shape.h"

#include <algorithm>
#include <cstdlib>

namespace nonet {
namespace {

Location stepBetween(const Shape& shape, Cell from, Cell to)
{
    return {shape.locationOf(to).row - shape.locationOf(from).row,
            shape.locationOf(to).column - shape.locationOf(from).column};
}

bool isOneStep(Location step) { return std::max(std::abs(step.row), std::abs(step.column)) == 1; }

bool surroundCorner(const Shape& shape, std::span<const Cell> cells)
{
    return cells.size() == 4 && stepBetween(shape, cells[0], cells[1]) == Location{0, 1}
    && stepBetween(shape, cells[0], cells[2]) == Location{1, 0}
    && stepBetween(shape, cells[0], cells[3]) == Location{1, 1};
}

bool crossBoard(const Shape& shape, std::span<const Cell> cells)
{
    const Location step = shape.stepInwards(cells);
    const Location first = shape.locationOf(cells.front());
    const auto cellAfter = [&](int steps) {
        return shape.cellAt({first.row + steps * step.row, first.column + steps * step.column});
    };
    const auto count = static_cast<int>(cells.size());
    for (int i = 0; i < count; ++i) {
        if (cellAfter(i) != cells[i])
            return false;
    }
    return isOneStep(step) && !cellAfter(-1) && !cellAfter(count);
}

bool liesOnAnchor(Clue& clue, const Shape& shape)
{
    std::vector<Cell>& cells = clue.cells;
    switch (clue.kind->anchor) {
    case Anchor::Nowhere:
        return cells.empty();
    case Anchor::Cell:
        return cells.size() == 1;
    case Anchor::Edge:
        return cells.size() == 2 && isOneStep(stepBetween(shape, cells[0], cells[1]));
    case Anchor::Corner:
        std::ranges::sort(cells);
        return surroundCorner(shape, cells);
    case Anchor::Path:
        cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
        return true;
    case Anchor::Area:
        return true;
    case Anchor::Outside:
        return crossBoard(shape, cells);
    }
    return false;
}

} // namespace

std::optional<ClueFault> admit(Clue& clue, const Shape& shape)
{
    const auto isOnBoard = [&](Cell cell) { return shape.contains(cell); };
    if (std::ssize(clue.cells) > maxClueCells)
        return ClueFault::TooLong;
    if (clue.cells.empty() ? clue.kind->anchor != Anchor::Nowhere
                           : !std::ranges::all_of(clue.cells, isOnBoard))
        return ClueFault::NoCells;
    if (std::ssize(clue.numbers) > maxClueNumbers
        || !std::ranges::all_of(clue.numbers, isClueNumber))
        return ClueFault::Numbers;
    if (!liesOnAnchor(clue, shape))
        return ClueFault::Misplaced;
    return clue.kind->normalise(clue, shape);
}

} // namespace nonet
