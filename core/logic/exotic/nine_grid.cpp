#include "core/logic/exotic/nine_grid.h"

#include "core/logic/patterns/masks.h"

namespace nonet::exotic {

NineGrid::NineGrid(const Shape& shape, Location corner)
{
    for (int row = 0; row < size; ++row) {
        for (int column = 0; column < size; ++column)
            cells_[row][column] = *shape.cellAt({corner.row + row, corner.column + column});
    }
    const auto lineBetween = [&](Cell first, Cell last, HouseKind kind) {
        return *std::ranges::find_if(shape.housesOf(first), [&](HouseId id) {
            return shape.house(id).kind == kind && shape.house(id).set.has(last);
        });
    };
    for (int line = 0; line < size; ++line) {
        rows_[line] = lineBetween(at(line, 0), at(line, size - 1), HouseKind::Row);
        columns_[line] = lineBetween(at(0, line), at(size - 1, line), HouseKind::Column);
    }
}

std::vector<HouseId> NineGrid::rows(std::uint32_t numbers) const
{
    std::vector<HouseId> houses;
    for (const int number : BitsOf(numbers))
        houses.push_back(rows_[number]);
    return houses;
}

std::vector<HouseId> NineGrid::columns(std::uint32_t numbers) const
{
    return transposed().rows(numbers);
}

NineGrid NineGrid::transposed() const
{
    NineGrid other = *this;
    std::swap(other.rows_, other.columns_);
    for (int row = 0; row < size; ++row) {
        for (int column = 0; column < size; ++column)
            other.cells_[column][row] = cells_[row][column];
    }
    return other;
}

std::vector<NineGrid> nineGridsOf(const Shape& shape)
{
    std::vector<NineGrid> grids;
    if (shape.size() == NineGrid::size && shape.house(0).kind == HouseKind::Box) {
        for (const Location corner : shape.layout().grids)
            grids.emplace_back(shape, corner);
    }
    return grids;
}

const std::vector<std::array<int, 2>>& linesApart()
{
    static const std::vector<std::array<int, 2>> pairs = [] {
        std::vector<std::array<int, 2>> all;
        for (int first = 0; first < NineGrid::size; ++first) {
            for (int second = (first / 3 + 1) * 3; second < NineGrid::size; ++second)
                all.push_back({first, second});
        }
        return all;
    }();
    return pairs;
}

} // namespace nonet::exotic
