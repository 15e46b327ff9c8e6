#include "core/reasoning/sums/house_remainder.h"

#include "core/logic/patterns/innies.h"
#include "core/model/cage_totals.h"

namespace nonet {
namespace {

CellSet emptyAmong(const CellSet& cells, const Grid& values)
{
    CellSet open;
    for (const Cell cell : cells) {
        if (values[cell] == noDigit)
            open.add(cell);
    }
    return open;
}

/// Starting from each house in turn, since a box may stand in the way of the rows that would do.
std::vector<HouseId> housesThatTile(const Shape& shape, const CellSet& cells)
{
    for (HouseId first = 0; first < shape.houseCount(); ++first) {
        std::vector<HouseId> houses;
        CellSet rest = cells;
        for (HouseId id = first; id < shape.houseCount(); ++id) {
            if (rest.hasAll(shape.house(id).set)) {
                houses.push_back(id);
                rest -= shape.house(id).set;
            }
        }
        if (rest.empty())
            return houses;
    }
    return {};
}

std::optional<CellTotal> outiesOf(const Shape& shape, const Grid& values, const CellTotal& innies)
{
    CellSet caged;
    for (const Cell cell : innies.cells) {
        const std::optional<int> cage = shape.cageOf(cell);
        if (!cage || shape.cages()[*cage].sum == 0)
            return std::nullopt;
        caged |= CellSet(shape.cages()[*cage].cells);
    }
    const CellSet open = emptyAmong(caged, values);
    if (open == innies.cells)
        return std::nullopt;
    return CellTotal{open - innies.cells,
                     *knownSum(shape, values, caged) - *knownSum(shape, values, caged - open)
                         - innies.total};
}

} // namespace

std::optional<HouseRemainder> remainderOfHouses(const Shape& shape, const Grid& values,
                                                const CellSet& cells)
{
    if (cells.count() % shape.size() != 0)
        return std::nullopt;
    HouseRemainder remainder{housesThatTile(shape, cells)};
    if (remainder.houses.empty())
        return std::nullopt;
    remainder.total = static_cast<int>(remainder.houses.size()) * houseTotal(shape.size());
    CellSet left = emptyAmong(cells, values);
    for (const Cage& cage : shape.cages()) {
        if (cage.sum != 0 && cells.hasAll(CellSet(cage.cells)))
            left -= CellSet(cage.cells);
    }
    remainder.innies = {left, remainder.total - *knownSum(shape, values, cells - left)};
    remainder.outies = outiesOf(shape, values, remainder.innies);
    return remainder;
}

std::vector<HouseSplit> splitsAround(const Shape& shape, const Grid& values, const CellSet& cells)
{
    std::vector<HouseSplit> splits;
    const int whole = houseTotal(shape.size());
    const std::optional<int> inside = knownSum(shape, values, cells);
    for (const HouseId id : shape.housesOf(cells.first())) {
        const CellSet& house = shape.house(id).set;
        if (!house.hasAll(cells) || house == cells)
            continue;
        const std::optional<int> outside = knownSum(shape, values, house - cells);
        if (inside && !outside)
            splits.push_back({id, *inside, whole - *inside});
        else if (outside && !inside)
            splits.push_back({id, whole - *outside, *outside});
    }
    return splits;
}

const House& nextHouseOf(const Shape& shape, Cell cell, const CellSet& current)
{
    const std::span<const HouseId> ids = shape.housesOf(cell);
    // From the back, since the regions of a Latin square are its rows over again.
    const auto held = std::find_if(ids.rbegin(), ids.rend(),
                                   [&](HouseId id) { return shape.house(id).set == current; });
    return shape.house(held.base() == ids.end() ? ids.front() : *held.base());
}

} // namespace nonet
