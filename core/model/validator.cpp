#include "core/model/validator.h"

#include "core/model/breach.h"
#include "core/model/puzzle.h"

namespace nonet {
namespace {

/// Each cell's value as one bit, or 0 for an empty cell.
class ValueBits {
public:
    explicit ValueBits(const Grid& grid)
    {
        std::ranges::transform(grid, bits_.begin(), [](Digit digit) { return 1U << digit >> 1; });
    }

    template <std::size_t Count>
    bool hasRepeat(std::span<const Cell, Count> cells) const
    {
        // Different bits add up to their union; equal ones carry.
        std::uint32_t mask = 0;
        std::uint32_t sum = 0;
#pragma GCC unroll 9
        for (const Cell cell : cells) {
            mask |= bits_[indexOf(cell)];
            sum += bits_[indexOf(cell)];
        }
        return mask != sum;
    }

private:
    std::array<std::uint32_t, maxCells> bits_;
};

void addConflicts(const Shape& shape, HouseId id, const Grid& grid,
                  std::vector<Conflict>& conflicts)
{
    Digits seen;
    Digits repeated;
    for (const Cell cell : shape.house(id).cells) {
        if (grid[cell] != noDigit)
            (seen.has(grid[cell]) ? repeated : seen).add(grid[cell]);
    }
    for (const Digit digit : repeated) {
        Conflict& conflict = conflicts.emplace_back(Conflict{digit, id});
        std::ranges::copy_if(shape.house(id).cells, std::back_inserter(conflict.cells),
                             [&](Cell cell) { return grid[cell] == digit; });
    }
}

} // namespace

std::vector<Conflict> findConflicts(const Shape& shape, const Grid& grid)
{
    std::vector<Conflict> conflicts;
    const ValueBits bits(grid);
    for (HouseId id = 0, count = shape.houseCount(); id < count; ++id) {
        // With the usual length known to the compiler, there is no loop to cost more than its body.
        const std::span<const Cell> cells = shape.house(id).cells;
        if (cells.size() == 9 ? bits.hasRepeat(cells.first<9>()) : bits.hasRepeat(cells))
            addConflicts(shape, id, grid, conflicts);
    }
    return conflicts;
}

CellSet cellsInConflict(const Shape& shape, const Grid& grid)
{
    CellSet cells;
    for (const Conflict& conflict : findConflicts(shape, grid))
        cells |= CellSet(conflict.cells);
    for (const Breach& breach : findBreaches(shape, grid))
        cells |= CellSet(breach.cells);
    return cells;
}

bool isSolved(const Shape& shape, const Grid& grid)
{
    return isFull(grid) && findConflicts(shape, grid).empty() && findBreaches(shape, grid).empty();
}

} // namespace nonet
