#include "core/logic/exotic/techniques.h"
#include "core/logic/patterns/drafting.h"
#include "core/logic/patterns/masks.h"

namespace nonet::exotic {
namespace {

/// Digits that the row and the column of a corner have nowhere outside its region but in the wings.
struct Firework {
    Cell corner{};
    Cell rowWing{};
    Cell columnWing{};
    HouseId row = 0;
    HouseId column = 0;
    Digits digits;
};

/// The cells of a line outside the corner's region, each with the digits that have no other place
/// there, where those are two or more.
std::vector<std::pair<Cell, Digits>> wingsIn(const Position& position, HouseId line, Cell corner)
{
    const Shape& shape = position.shape();
    const CellSet outside =
        (shape.house(line).set & position.emptyCells()) - shape.house(shape.regionOf(corner)).set;
    Digits once;
    Digits twice;
    for (const Cell cell : outside) {
        twice |= once & position.candidates(cell);
        once |= position.candidates(cell);
    }
    std::vector<std::pair<Cell, Digits>> wings;
    for (const Cell cell : outside) {
        const Digits digits = (position.candidates(cell) & position.candidates(corner)) - twice;
        if (hasSeveral(digits.bits()))
            wings.emplace_back(cell, digits);
    }
    return wings;
}

void addFireworks(Hunt& hunt, const std::vector<Firework>& fireworks)
{
    CellSet cells;
    Digits digits;
    for (const Firework& firework : fireworks) {
        cells |= CellSet{firework.corner, firework.rowWing, firework.columnWing};
        digits |= firework.digits;
    }
    if (cells.count() != digits.count())
        return;
    Conclusion conclusion;
    for (const Digit digit : hunt.shape().digits() - digits)
        conclusion.remove(cells & hunt.position().places(digit), digit);
    hunt.add(std::move(conclusion), cells.count() * cells.count(),
             [=, &shape = hunt.shape()](Step& step) {
                 step.evidence.digits = digits;
                 for (const auto& [corner, rowWing, columnWing, row, column, own] : fireworks) {
                     step.evidence.groups.push_back({{corner, rowWing, columnWing}, own});
                     const CellSet places =
                         shape.house(shape.regionOf(corner)).set | CellSet{rowWing, columnWing};
                     for (const HouseId line : {row, column}) {
                         step.evidence.baseHouses.push_back(line);
                         for (const Digit digit : own)
                             relyOnPlaces(step, shape.house(line), digit, places);
                     }
                 }
             });
}

} // namespace

void findFireworks(Hunt& hunt)
{
    const Position& position = hunt.position();
    std::vector<Firework> pairs;
    for (const Cell corner : position.emptyCells()) {
        if (hunt.isOver())
            return;
        const HouseId row = lineOf(hunt.shape(), corner, HouseKind::Row);
        const HouseId column = lineOf(hunt.shape(), corner, HouseKind::Column);
        for (const auto& [rowWing, inRow] : wingsIn(position, row, corner)) {
            for (const auto& [columnWing, inColumn] : wingsIn(position, column, corner)) {
                const Firework firework{corner, rowWing, columnWing, row, column, inRow & inColumn};
                if (firework.digits.count() == 3)
                    addFireworks(hunt, {firework});
                if (firework.digits.count() != 2)
                    continue;
                for (const Firework& opposite : pairs) {
                    if (opposite.rowWing == columnWing && opposite.columnWing == rowWing)
                        addFireworks(hunt, {opposite, firework});
                }
                pairs.push_back(firework);
            }
        }
    }
}

} // namespace nonet::exotic

namespace nonet {

TechniqueLogic logicOf(For<Technique::Fireworks>)
{
    return chains::hunting<exotic::findFireworks, Technique::Fireworks>();
}

} // namespace nonet
