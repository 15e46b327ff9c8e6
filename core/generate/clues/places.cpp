#include "core/generate/clues/places.h"

#include "core/generate/seams.h"

namespace nonet::rule_sets {
namespace {

/// Clockwise, so the even ones cross a side and the odd ones a corner.
constexpr std::array<Location, 8> compass{
    {{-1, 0}, {-1, 1}, {0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}}};

std::optional<Cell> cellTowards(const Shape& shape, Cell from, int heading)
{
    const auto [row, column] = shape.locationOf(from);
    return shape.cellAt({row + compass[heading % 8].row, column + compass[heading % 8].column});
}

/// From edge to edge.
std::vector<Cell> rayThrough(const Shape& shape, Cell cell, int heading)
{
    while (const std::optional<Cell> before = cellTowards(shape, cell, heading + 4))
        cell = *before;
    std::vector<Cell> cells{cell};
    while (const std::optional<Cell> next = cellTowards(shape, cells.back(), heading))
        cells.push_back(*next);
    return cells;
}

} // namespace

std::vector<Cell> walk(const Shape& shape, Cell start, const CellSet& free, int length,
                       Random& random)
{
    // In eighths of a turn: mostly straight on, and a right angle only between sides.
    constexpr std::array turns{0, 0, 0, 1, 7, 2, 6};
    std::vector<Cell> cells{start};
    CellSet open = free;
    int heading = random.below(3) == 0 ? 2 * random.below(4) + 1 : 2 * random.below(4);
    for (int tries = 0; std::ssize(cells) < length; ++tries) {
        if (tries == 4 * length)
            return {};
        const int turn = random.pick(turns);
        const std::optional<Cell> next = cellTowards(shape, cells.back(), heading + turn);
        if (!next || !open.has(*next) || (heading % 2 == 1 && turn % 4 == 2))
            continue;
        heading = (heading + turn) % 8;
        open.remove(cells.back());
        forEachNeighbour(shape, cells.back(), [&](Cell beside) { open.remove(beside); });
        cells.push_back(*next);
    }
    if (random.below(2) == 0)
        std::ranges::reverse(cells);
    return cells;
}

std::vector<Cell> oneCell(const Shape&, Cell near, const CellSet&, Random&) { return {near}; }

std::vector<Cell> twoBeside(const Shape& shape, Cell near, const CellSet&, Random& random)
{
    const std::optional<Cell> other = cellTowards(shape, near, 2 * random.below(4));
    return other ? std::vector{near, *other} : std::vector<Cell>();
}

std::vector<Cell> fourRoundCorner(const Shape& shape, Cell near, const CellSet&, Random& random)
{
    const int heading = 2 * random.below(4);
    std::vector<Cell> cells{near};
    for (const int turn : {0, 1, 2}) {
        const std::optional<Cell> next = cellTowards(shape, near, heading + turn);
        if (!next)
            return {};
        cells.push_back(*next);
    }
    return cells;
}

std::vector<Cell> patch(const Shape& shape, Cell near, const CellSet& free, Random& random)
{
    const int size = 2 + random.below(shape.size() / 3);
    std::vector<Cell> cells{near};
    for (int tries = 0; std::ssize(cells) < size; ++tries) {
        if (tries == 4 * size)
            return {};
        const Cell from = random.pick(cells);
        const std::optional<Cell> next = cellTowards(shape, from, 2 * random.below(4));
        if (next && free.has(*next) && std::ranges::count(cells, *next) == 0)
            cells.push_back(*next);
    }
    return cells;
}

std::vector<Cell> rowOrColumn(const Shape& shape, Cell near, const CellSet&, Random& random)
{
    return rayThrough(shape, near, 2 * random.below(4));
}

std::vector<Cell> anyDiagonal(const Shape& shape, Cell near, const CellSet&, Random& random)
{
    std::vector<Cell> cells = rayThrough(shape, near, 2 * random.below(4) + 1);
    const bool isLong = 2 * std::ssize(cells) > shape.size() + 1;
    if (cells.size() < 2 || (isLong && random.below(6) != 0))
        return {};
    return cells;
}

std::vector<int> digitsAlong(std::span<const Cell> cells, const Grid& solution)
{
    std::vector<int> digits;
    for (const Cell cell : cells)
        digits.push_back(solution[cell]);
    return digits;
}

int totalOf(std::span<const Cell> cells, const Grid& solution)
{
    int total = 0;
    for (const Cell cell : cells)
        total += solution[cell];
    return total;
}

} // namespace nonet::rule_sets
