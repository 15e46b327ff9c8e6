#include "core/generate/small_board.h"

namespace nonet {

SmallHouses::SmallHouses(const Shape& shape) : cells(SmallCellSet::of(CellSet(shape.cells())))
{
    assert(canHold(shape));
    houses.reserve(shape.houseCount());
    for (const House& house : shape.houses())
        add(SmallCellSet::of(house.set));
}

void SmallHouses::add(SmallCellSet house)
{
    houses.push_back(house);
    for (const Cell cell : house) {
        peers[indexOf(cell)].add(house);
        peers[indexOf(cell)].flip(cell);
    }
}

bool SmallHouses::canHold(const Shape& shape)
{
    return shape.size() <= mostDigitsOfSmallBoard && shape.isSingleGrid() && !shape.asDrawn();
}

} // namespace nonet
