#include "core/play/fog.h"

namespace nonet {
namespace {

void clearAround(const Shape& shape, Cell cell, CellSet& fogged)
{
    const auto [row, column] = shape.locationOf(cell);
    for (int i = 0; i < 9; ++i) {
        if (const std::optional<Cell> near = shape.cellAt({row + i / 3 - 1, column + i % 3 - 1}))
            fogged.remove(*near);
    }
}

} // namespace

CellSet fogOver(const Puzzle& puzzle, const Grid& values)
{
    const Shape& shape = *puzzle.shape;
    const AsDrawn* drawn = shape.asDrawn();
    if (!drawn || !drawn->fog)
        return {};
    const auto isRight = [&](Cell cell) {
        return puzzle.givens[cell] == noDigit && values[cell] != noDigit
            && values[cell] == drawn->answer[cell];
    };
    CellSet fogged = CellSet(shape.cells()) - CellSet(drawn->fog->clearAtFirst);
    for (const Cell cell : shape.cells()) {
        if (!isRight(cell))
            continue;
        fogged.remove(cell);
        if (drawn->fog->triggers.empty())
            clearAround(shape, cell, fogged);
    }
    for (const Fog::Trigger& trigger : drawn->fog->triggers) {
        if (std::ranges::all_of(trigger.causes, isRight))
            fogged -= CellSet(trigger.effects);
    }
    return fogged;
}

Puzzle inSight(const Puzzle& puzzle, const Grid& values)
{
    const AsDrawn* drawn = puzzle.shape->asDrawn();
    if (!drawn || !drawn->fog)
        return puzzle;
    Layout layout = puzzle.shape->layout();
    const CellSet clear = CellSet(puzzle.shape->cells()) - fogOver(puzzle, values);
    layout.asDrawn->answer = Grid(values.size());
    layout.asDrawn->fog->clearAtFirst.assign(clear.begin(), clear.end());
    // All its rules together were checked when the puzzle was made.
    return {*Shape::make(std::move(layout)), puzzle.givens, puzzle.allowed};
}

} // namespace nonet
