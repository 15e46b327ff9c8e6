#include "core/logic/exotic/locked_cells.h"
#include "core/logic/exotic/nine_grid.h"
#include "core/logic/exotic/techniques.h"

namespace nonet::exotic {
namespace {

/// The loop's cells share a box and a line with one of the four filled cells where its lines cross.
void trySkLoop(Hunt& hunt, const NineGrid& grid, std::array<int, 2> rows,
               std::array<int, 2> columns)
{
    const Shape& shape = hunt.shape();
    const CellSet& empty = hunt.position().emptyCells();
    CountedCells loop;
    for (const int row : rows) {
        for (const int column : columns) {
            const Cell pivot = grid.at(row, column);
            const CellSet box = shape.house(shape.regionOf(pivot)).set & empty;
            const CellSet across = box & shape.house(grid.row(row)).set;
            const CellSet down = box & shape.house(grid.column(column)).set;
            if (empty.has(pivot) || across.empty() || down.empty())
                return;
            loop.cells |= across | down;
            loop.houses.push_back(shape.regionOf(pivot));
        }
    }
    constexpr int fewestCells = 12;
    if (loop.cells.count() < fewestCells)
        return;
    loop.rows = {grid.row(rows[0]), grid.row(rows[1])};
    loop.columns = {grid.column(columns[0]), grid.column(columns[1])};
    loop.houses.insert(loop.houses.end(),
                       {loop.rows[0], loop.rows[1], loop.columns[0], loop.columns[1]});
    addIfLocked(hunt, loop);
}

} // namespace

void findSkLoops(Hunt& hunt)
{
    for (const NineGrid& grid : nineGridsOf(hunt.shape())) {
        for (const std::array<int, 2> rows : linesApart()) {
            for (const std::array<int, 2> columns : linesApart()) {
                if (!hunt.isOver())
                    trySkLoop(hunt, grid, rows, columns);
            }
        }
    }
}

} // namespace nonet::exotic

namespace nonet {

TechniqueLogic logicOf(For<Technique::SkLoop>)
{
    return chains::hunting<exotic::findSkLoops, Technique::SkLoop>();
}

} // namespace nonet
