#include "core/formats/layouts.h"

#include "core/formats/layout_fault.h"
#include "core/formats/wording.h"
#include "core/model/named_layouts.h"
#include "core/model/symbols.h"

#include <cmath>

namespace nonet {
namespace {

/// The first cell of the region, house or clue that is at fault: a file's numbering says little.
std::optional<Location> placeOfFault(const Layout& layout, LayoutError error)
{
    using enum LayoutError::Cause;
    std::vector<Cell> cells;
    if (error.cause == RegionSize) {
        const auto first = std::ranges::find(layout.regions, error.number - 1);
        if (first != layout.regions.end())
            cells = {toCell(static_cast<int>(first - layout.regions.begin()))};
    } else if (error.cause == ExtraHouse) {
        cells = layout.extraHouses[error.number - 1];
    } else if (error.cause == Clue) {
        cells = layout.clues[error.number - 1].cells;
    }
    if (cells.empty())
        return std::nullopt;
    const std::vector<Location> locations = cellLocations(layout);
    const int first = indexOf(cells.front());
    return first < std::ssize(locations) ? std::optional(locations[first]) : std::nullopt;
}

} // namespace

std::optional<int> sideOf(std::size_t cellCount)
{
    const auto side = static_cast<std::size_t>(std::lround(std::sqrt(cellCount)));
    return side * side == cellCount ? std::optional(static_cast<int>(side)) : std::nullopt;
}

const ShapePtr& samuraiShape()
{
    static const ShapePtr shape = *Shape::make({.grids = samuraiGrids()});
    return shape;
}

std::optional<Cell> cellOfSquare(Location location, int side)
{
    const auto [row, column] = location;
    if (std::min(row, column) < 0 || std::max(row, column) >= side)
        return std::nullopt;
    return toCell(row * side + column);
}

bool takeRegionsFromHouses(Layout& layout, bool hasBoxes)
{
    const int size = layout.size;
    if (layout.grids.size() != 1)
        return false;
    const auto takeDiagonal = [&](int first, int step) {
        CellSet diagonal;
        for (int i = 0; i < size; ++i)
            diagonal.add(toCell(first + i * step));
        return std::erase_if(
                   layout.extraHouses,
                   [&](const std::vector<Cell>& house) { return CellSet(house) == diagonal; })
            > 0;
    };
    layout.fallingDiagonal |= takeDiagonal(0, size + 1);
    layout.risingDiagonal |= takeDiagonal(size - 1, size - 1);
    if (hasBoxes || std::ssize(layout.extraHouses) < size)
        return false;

    std::vector<int> regions(size * size, -1);
    for (int region = 0; region < size; ++region) {
        for (const Cell cell : layout.extraHouses[region]) {
            if (indexOf(cell) >= size * size || std::exchange(regions[indexOf(cell)], region) != -1)
                return false;
        }
    }
    layout.regions = std::move(regions);
    layout.extraHouses.erase(layout.extraHouses.begin(), layout.extraHouses.begin() + size);
    return true;
}

Result<Puzzle, ReadError> blankPuzzle(Layout layout)
{
    if (layout.size > maxSize)
        return sideTooLarge(layout.size);
    if (!layout.regions.empty() && Shape::classic(layout.size)
        && layout.regions == regionsOfBoxes(usualBox(layout.size)))
        layout.regions.clear();
    if (layout == Layout{.size = layout.size} && Shape::classic(layout.size))
        return emptyPuzzle(Shape::classic(layout.size));
    Result<ShapePtr, LayoutError> shape = Shape::make(layout);
    if (!shape) {
        const QString fault = describe(layout, shape.error());
        const std::optional<Location> place = placeOfFault(layout, shape.error());
        if (!place)
            return ReadError{fault};
        return ReadError{Formats::tr("%1 It starts at row %2, column %3.",
                                     "%1 is a sentence about a cage or a region")
                             .arg(fault)
                             .arg(place->row + 1)
                             .arg(place->column + 1)};
    }
    return emptyPuzzle(*std::move(shape));
}

std::string symbolsOf(Digits digits)
{
    std::string text;
    for (const Digit digit : digits)
        text += symbolOf(digit);
    return text;
}

} // namespace nonet
