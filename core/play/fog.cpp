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

Puzzle inSight(const Puzzle& puzzle, const CellSet& fogged)
{
    if (fogged.empty())
        return puzzle;
    Layout layout = puzzle.shape->layout();
    const bool hasMarks =
        std::ranges::any_of(layout.clues, [](const Clue& clue) { return !clue.cells.empty(); });
    std::erase_if(layout.clues, [&](const Clue& clue) {
        // A clue outside the board is never hidden.
        return (clue.kind->yieldsToOthers && hasMarks)
            || (clue.kind->anchor != Anchor::Outside && CellSet(clue.cells).intersects(fogged));
    });
    std::erase_if(layout.extraHouses, [&](const std::vector<Cell>& house) {
        return CellSet(house).intersects(fogged);
    });
    // Fewer rules cannot make a board faulty.
    return {*Shape::make(std::move(layout)), puzzle.givens, puzzle.allowed};
}

} // namespace nonet
