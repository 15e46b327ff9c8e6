#pragma once

#include "core/model/as_drawn.h"
#include "core/model/cage.h"

#include <array>
#include <optional>

namespace nonet {

inline constexpr std::array classicSizes{4, 6, 8, 9, 10, 12, 16, 25};
inline constexpr int minSize = 4;

struct BoxSize {
    int rows = 0;
    int columns = 0;
    bool operator==(const BoxSize&) const = default;
};

/// The squarest box of `size` cells that is no taller than wide.
constexpr BoxSize usualBox(int size)
{
    int rows = 1;
    for (int divisor = 2; divisor * divisor <= size; ++divisor) {
        if (size % divisor == 0)
            rows = divisor;
    }
    return {rows, size / rows};
}

/// A board's rules as a setter or a file states them. Shape::make checks them and derives the
/// houses and the constraints.
struct Layout {
    int size = 9;
    /// The top left corner of each size x size grid. A samurai has five, which overlap.
    std::vector<Location> grids{{0, 0}};
    /// Each cell's region, from 0 to size - 1. Empty for the usual boxes.
    std::vector<int> regions;
    bool fallingDiagonal = false;
    bool risingDiagonal = false;
    /// Further houses, such as the windows of a windoku.
    std::vector<std::vector<Cell>> extraHouses;
    std::vector<Clue> clues;
    /// With it, the members above are only the rules that are sure to hold.
    std::optional<AsDrawn> asDrawn;
    /// For a puzzle as drawn that is no square grid of houses: its rows and columns. The board then
    /// has no houses and no clues, and `size` is only its highest digit.
    std::optional<BoxSize> openBoard;

    bool operator==(const Layout&) const = default;
};

struct LayoutError {
    enum class Cause {
        Size,       ///< `number` is the size
        NoBoxes,    ///< `number` is a size that cannot be split into boxes
        Grids,      ///< out of range, out of step with the boxes, or with too many cells
        RegionMap,  ///< not one valid region for each cell of a single grid
        RegionSize, ///< the rest give in `number` the region, house or clue, counted from 1
        ExtraHouse,
        Clue,
        Drawing, ///< what is as drawn is past a limit, or does not fit the board
    };
    Cause cause{};
    int number = 0;
    /// What is wrong with the clue.
    ClueFault fault{};
    bool operator==(const LayoutError&) const = default;
};

/// Where the cells lie, in reading order.
std::vector<Location> cellLocations(const Layout& layout);

/// Of all but the clues, which Shape::make checks on the board that the rest describes.
std::optional<LayoutError> findFault(const Layout& layout);

} // namespace nonet
