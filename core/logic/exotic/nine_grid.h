#pragma once

#include "core/model/shape.h"

namespace nonet::exotic {

/// A 9x9 grid with boxes, by its own rows and columns. A samurai has five.
class NineGrid {
public:
    static constexpr int size = 9;

    NineGrid(const Shape& shape, Location corner);

    Cell at(int row, int column) const { return cells_[row][column]; }
    HouseId row(int number) const { return rows_[number]; }
    HouseId column(int number) const { return columns_[number]; }
    /// The lines whose bits are set.
    std::vector<HouseId> rows(std::uint32_t numbers) const;
    std::vector<HouseId> columns(std::uint32_t numbers) const;
    /// The same grid, with its columns for rows.
    NineGrid transposed() const;

private:
    std::array<std::array<Cell, size>, size> cells_{};
    std::array<HouseId, size> rows_{};
    std::array<HouseId, size> columns_{};
};

/// None on a board of another size, or with regions of other shapes.
std::vector<NineGrid> nineGridsOf(const Shape& shape);

/// Each pair of rows, or of columns, that pass through different boxes.
const std::vector<std::array<int, 2>>& linesApart();

} // namespace nonet::exotic
