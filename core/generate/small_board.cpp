#include "core/generate/small_board.h"

namespace nonet {

SmallHouses::SmallHouses(const Shape& shape) : cells(CellSet(shape.cells()))
{
    assert(canHold(shape));
    houses.reserve(shape.houseCount());
    for (const House& house : shape.houses())
        add(SmallCellSet(house.set));
}

void SmallHouses::add(SmallCellSet house)
{
    houses.push_back(house);
    for (const Cell cell : house) {
        peers[indexOf(cell)] |= house;
        peers[indexOf(cell)].remove(cell);
    }
}

bool SmallHouses::canHold(const Shape& shape)
{
    return shape.size() <= mostDigitsOfSmallBoard && shape.isSingleGrid() && !shape.asDrawn();
}

} // namespace nonet
