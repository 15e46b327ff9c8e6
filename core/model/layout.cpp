#include "core/model/layout.h"

#include "core/model/cell_set.h"

#include <algorithm>

namespace nonet {
namespace {

using Cause = LayoutError::Cause;

constexpr int maxGrids = 16;
constexpr int maxExtent = 64;
constexpr int maxExtraHouses = 64;

bool gridsFit(const Layout& layout)
{
    const BoxSize box = usualBox(layout.size);
    const auto fits = [&](Location corner) {
        return std::min(corner.row, corner.column) >= 0
            && std::max(corner.row, corner.column) <= maxExtent - layout.size
            && corner.row % box.rows == 0 && corner.column % box.columns == 0;
    };
    return !layout.grids.empty() && std::ssize(layout.grids) <= maxGrids
        && std::ranges::all_of(layout.grids, fits)
        && std::ranges::min(layout.grids, {}, &Location::row).row == 0
        && std::ranges::min(layout.grids, {}, &Location::column).column == 0;
}

std::optional<LayoutError> findRegionFault(const Layout& layout)
{
    if (layout.regions.empty()) {
        if (usualBox(layout.size).rows == 1)
            return LayoutError{Cause::NoBoxes, layout.size};
        return std::nullopt;
    }
    const auto inRange = [&](int region) { return region >= 0 && region < layout.size; };
    if (layout.grids.size() != 1 || std::ssize(layout.regions) != layout.size * layout.size
        || !std::ranges::all_of(layout.regions, inRange))
        return LayoutError{Cause::RegionMap};
    for (int region = 0; region < layout.size; ++region) {
        if (std::ranges::count(layout.regions, region) != layout.size)
            return LayoutError{Cause::RegionSize, region + 1};
    }
    return std::nullopt;
}

bool areDistinctCells(const std::vector<Cell>& cells, int cellCount)
{
    return std::ranges::all_of(cells, [&](Cell cell) { return indexOf(cell) < cellCount; })
        && CellSet(cells).count() == std::ssize(cells);
}

bool isBareOpenBoard(const Layout& layout)
{
    const auto [rows, columns] = *layout.openBoard;
    return std::min(rows, columns) > 0 && std::max(rows, columns) <= maxExtent && layout.asDrawn
        && layout
        == Layout{.size = layout.size, .asDrawn = layout.asDrawn, .openBoard = layout.openBoard};
}

bool fitsBoard(const AsDrawn& drawn, int cellCount, int size)
{
    const auto areOnBoard = [&](const std::vector<Cell>& cells) {
        return std::ranges::all_of(cells, [&](Cell cell) { return indexOf(cell) < cellCount; });
    };
    const auto isTriggerOnBoard = [&](const Fog::Trigger& trigger) {
        return areOnBoard(trigger.causes) && areOnBoard(trigger.effects);
    };
    const bool answerFits = drawn.answer.empty()
        ? !drawn.fog
        : drawn.answer.size() == cellCount && std::ranges::max(drawn.answer) <= size;
    const bool fogFits = !drawn.fog
        || (areOnBoard(drawn.fog->clearAtFirst) && std::ssize(drawn.fog->triggers) <= maxClues
            && std::ranges::all_of(drawn.fog->triggers, isTriggerOnBoard));
    const auto isStorable = [&](const Clue& clue) {
        return areOnBoard(clue.cells) && std::ranges::all_of(clue.numbers, isClueNumber);
    };
    return answerFits && fogFits && art::isWithinLimits(drawn.artwork)
        && std::ssize(drawn.claimed) <= maxClues && std::ranges::all_of(drawn.claimed, isStorable);
}

} // namespace

std::vector<Location> cellLocations(const Layout& layout)
{
    std::vector<Location> locations;
    const auto [rows, columns] = layout.openBoard.value_or(BoxSize{layout.size, layout.size});
    locations.reserve(layout.grids.size() * rows * columns);
    for (const Location corner : layout.grids) {
        for (int i = 0; i < rows * columns; ++i)
            locations.push_back({corner.row + i / columns, corner.column + i % columns});
    }
    if (layout.grids.size() > 1) {
        std::ranges::sort(locations);
        locations.erase(std::unique(locations.begin(), locations.end()), locations.end());
    }
    return locations;
}

std::optional<LayoutError> findFault(const Layout& layout)
{
    if (layout.size < minSize || layout.size > maxSize)
        return LayoutError{Cause::Size, layout.size};
    if (layout.openBoard ? !isBareOpenBoard(layout) : !gridsFit(layout))
        return LayoutError{Cause::Grids};
    const auto cellCount = static_cast<int>(cellLocations(layout).size());
    if (cellCount > maxCells)
        return LayoutError{Cause::Grids};
    if (layout.asDrawn && !fitsBoard(*layout.asDrawn, cellCount, layout.size))
        return LayoutError{Cause::Drawing};
    if (const auto fault = layout.openBoard ? std::nullopt : findRegionFault(layout))
        return fault;
    int number = 0;
    for (const std::vector<Cell>& house : layout.extraHouses) {
        if (++number > maxExtraHouses || std::ssize(house) != layout.size
            || !areDistinctCells(house, cellCount))
            return LayoutError{Cause::ExtraHouse, number};
    }
    return std::nullopt;
}

} // namespace nonet
