#include "core/course/disguise.h"

#include "core/generate/stock.h"

namespace nonet {
namespace {

/// One of the seven ways to turn or mirror a square: a bit for each of three reflections.
Cell turnedCell(const Shape& shape, Cell cell, int turn)
{
    auto [row, column] = shape.locationOf(cell);
    row = turn & 1 ? shape.size() - 1 - row : row;
    column = turn & 2 ? shape.size() - 1 - column : column;
    return *shape.cellAt(turn & 4 ? Location{column, row} : Location{row, column});
}

ShapePtr turnedShape(const Shape& shape, int turn)
{
    Layout layout = shape.layout();
    for (int index = 0; index < std::ssize(layout.regions); ++index)
        layout.regions[indexOf(turnedCell(shape, toCell(index), turn))] =
            shape.layout().regions[index];
    for (Clue& clue : layout.clues) {
        for (Cell& cell : clue.cells)
            cell = turnedCell(shape, cell, turn);
    }
    return *Shape::make(std::move(layout));
}

/// Carries the givens, the entries and each digit's places over as a grid each.
template <class Carry>
Position carriedOver(const Position& from, ShapePtr shape, Carry carry)
{
    Position to({std::move(shape), carry(from.puzzle().givens)});
    to.setUnique(from.isUnique());
    const Grid values = carry(from.values());
    for (const Cell cell : to.emptyCells().toVector()) {
        if (values[cell] != noDigit)
            to.place({cell, values[cell]});
    }
    for (const Digit digit : from.shape().digits()) {
        Grid closed(values.size());
        for (const Cell cell : from.emptyCells() - from.places(digit))
            closed[cell] = digit;
        closed = carry(closed);
        for (const Cell cell : to.emptyCells()) {
            if (closed[cell] != noDigit && to.has({cell, closed[cell]}))
                to.remove({cell, closed[cell]});
        }
    }
    return to;
}

} // namespace

Position disguised(const Position& position, std::uint64_t seed)
{
    const ShapePtr& shape = position.puzzle().shape;
    if (shape->isClassic()) {
        return carriedOver(position, shape, [&](const Grid& grid) {
            Random same(seed);
            return permuted({shape, grid}, same).givens;
        });
    }
    const int turn = 1 + Random(seed).below(7);
    return carriedOver(position, turnedShape(*shape, turn), [&](const Grid& grid) {
        Grid turned(grid.size());
        for (const Cell cell : shape->cells())
            turned[turnedCell(*shape, cell, turn)] = grid[cell];
        return turned;
    });
}

} // namespace nonet
