#include "core/model/shape.h"

#include "core/model/fog_cover.h"
#include "core/model/named_layouts.h"

#include <algorithm>
#include <mutex>

namespace nonet {
namespace {

/// Gives equal rules one spelling, so that shapes compare by their layouts.
void normalise(Layout& layout)
{
    for (std::vector<Cell>& house : layout.extraHouses)
        std::ranges::sort(house);
    std::ranges::sort(layout.extraHouses);

    std::vector<int> inReadingOrder;
    for (int& region : layout.regions) {
        const auto number = std::ranges::find(inReadingOrder, region) - inReadingOrder.begin();
        if (number == std::ssize(inReadingOrder))
            inReadingOrder.push_back(region);
        region = static_cast<int>(number);
    }
    const BoxSize box = usualBox(layout.size);
    if (box.rows > 1 && !layout.regions.empty() && layout.regions == regionsOfBoxes(box))
        layout.regions.clear();
}

} // namespace

Result<ShapePtr, LayoutError> Shape::make(Layout layout)
{
    if (const auto fault = findFault(layout))
        return *fault;
    if (layout.asDrawn && layout.asDrawn->fog) {
        Fog fog = *layout.asDrawn->fog;
        const auto whole = make(withFogLifted(std::move(layout)));
        if (!whole)
            return whole.error();
        layout = coveredBy(std::move(fog), (*whole)->layout());
    }
    normalise(layout);
    if (layout == Layout{.size = layout.size})
        return classic(layout.size);
    const std::shared_ptr<Shape> shape(new Shape(std::move(layout)));
    if (const auto fault = shape->addClues())
        return *fault;
    shape->listPeers();
    return ShapePtr(shape);
}

ShapePtr Shape::classic(int size)
{
    if (size < minSize || size > maxSize)
        return nullptr;
    static std::array<std::once_flag, maxSize + 1> built;
    static std::array<const Shape*, maxSize + 1> shapes;
    std::call_once(built[size], [size] {
        if (usualBox(size).rows > 1) {
            auto* shape = new Shape({.size = size});
            shape->linkConstraints();
            shape->listPeers();
            shapes[size] = shape;
        }
    });
    return {ShapePtr(), shapes[size]};
}

Shape::Shape(Layout layout)
    : layout_(std::move(layout)), classic_(layout_ == Layout{.size = layout_.size})
{
    placeCells();
    if (!layout_.openBoard)
        addHouses();
    linkHouses();
}

bool Shape::isLatinSquare() const
{
    const auto isInItsRow = [&](Cell cell) {
        return layout_.regions[indexOf(cell)] == locationOf(cell).row;
    };
    return !layout_.regions.empty() && std::ranges::all_of(cells_, isInItsRow);
}

std::optional<Cell> Shape::cellAt(Location location) const
{
    const auto [row, column] = location;
    if (row < 0 || row >= rowCount_ || column < 0 || column >= columnCount_)
        return std::nullopt;
    return cellsByLocation_[row * columnCount_ + column];
}

Location Shape::stepInwards(std::span<const Cell> cells) const
{
    const auto [row, column] = locationOf(cells[0]);
    if (cells.size() > 1)
        return {locationOf(cells[1]).row - row, locationOf(cells[1]).column - column};
    // It comes from above or below, and leaves by the side.
    return {cellAt({row - 1, column}) ? -1 : 1, cellAt({row, column - 1}) ? 1 : -1};
}

void Shape::placeCells()
{
    const std::vector<Location> locations = cellLocations(layout_);
    rowCount_ = locations.back().row + 1;
    columnCount_ = std::ranges::max(locations, {}, &Location::column).column + 1;
    locations_ = CellMap<Location>(static_cast<int>(locations.size()));
    cellsByLocation_.resize(rowCount_ * columnCount_);
    for (const Location location : locations) {
        const Cell cell = cells_.emplace_back(toCell(cellCount()));
        locations_[cell] = location;
        cellsByLocation_[location.row * columnCount_ + location.column] = cell;
    }
}

void Shape::addHouses()
{
    const int side = size();
    const auto inEachGrid = [&](HouseKind kind, int count, auto cellsOf) {
        for (int grid = 0; grid < std::ssize(layout_.grids); ++grid) {
            for (int number = 0; number < count; ++number)
                addHouse(kind, number, grid, cellsOf(layout_.grids[grid], number));
        }
    };
    const auto diagonal = [&](Location top, int slope) {
        std::vector<Cell> cells(side);
        for (int i = 0; i < side; ++i)
            cells[i] = *cellAt({top.row + i, top.column + i * slope});
        return cells;
    };

    if (layout_.regions.empty()) {
        inEachGrid(HouseKind::Box, side, [&, box = usualBox(side)](Location corner, int number) {
            return block({corner.row + number / box.rows * box.rows,
                          corner.column + number % box.rows * box.columns},
                         box);
        });
    } else {
        inEachGrid(HouseKind::Region, side, [&](Location, int number) {
            std::vector<Cell> cells;
            std::ranges::copy_if(cells_, std::back_inserter(cells), [&](Cell cell) {
                return layout_.regions[indexOf(cell)] == number;
            });
            return cells;
        });
    }
    inEachGrid(HouseKind::Row, side, [&](Location corner, int number) {
        return block({corner.row + number, corner.column}, {1, side});
    });
    inEachGrid(HouseKind::Column, side, [&](Location corner, int number) {
        return block({corner.row, corner.column + number}, {side, 1});
    });
    inEachGrid(HouseKind::FallingDiagonal, layout_.fallingDiagonal ? 1 : 0,
               [&](Location corner, int) { return diagonal(corner, 1); });
    inEachGrid(HouseKind::RisingDiagonal, layout_.risingDiagonal ? 1 : 0,
               [&](Location corner, int) {
                   return diagonal({corner.row, corner.column + side - 1}, -1);
               });
    for (int number = 0; number < std::ssize(layout_.extraHouses); ++number)
        addHouse(HouseKind::Extra, number, 0, layout_.extraHouses[number]);
}

void Shape::addHouse(HouseKind kind, int number, int grid, std::vector<Cell> cells)
{
    const CellSet set(cells);
    const auto isSame = [&](const House& house) { return house.kind == kind && house.set == set; };
    if (std::ranges::none_of(houses_, isSame))
        houses_.push_back({kind, number, grid, std::move(cells), set});
}

std::vector<Cell> Shape::block(Location corner, BoxSize extent) const
{
    std::vector<Cell> cells(extent.rows * extent.columns);
    for (int i = 0; i < std::ssize(cells); ++i)
        cells[i] = *cellAt({corner.row + i / extent.columns, corner.column + i % extent.columns});
    return cells;
}

void Shape::linkHouses()
{
    const auto forEachMember = [&](auto visit) {
        for (HouseId id = 0; id < houseCount(); ++id) {
            for (int place = 0; place < size(); ++place)
                visit(indexOf(houses_[id].cells[place]), Membership{id, place});
        }
    };
    memberships_ = Lists<Membership>(cellCount(), forEachMember);
    housesOfCell_ = Lists<HouseId>(cellCount(), [&](auto add) {
        forEachMember([&](int cell, Membership member) { add(cell, member.house); });
    });
    cageOfCell_ = CellMap<std::optional<int>>(cellCount());
    peers_ = CellMap<CellSet>(cellCount());
    for (const Cell cell : cells_) {
        for (const HouseId id : housesOf(cell))
            peers_[cell] |= houses_[id].set;
        peers_[cell].remove(cell);
    }
}

void Shape::listPeers()
{
    for (const Cell cell : cells_)
        peerLists_.append(peers_[cell]);
}

} // namespace nonet
