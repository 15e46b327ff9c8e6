#include "core/generate/cages/caging.h"

#include <algorithm>
#include <utility>

namespace nonet {
namespace {

std::vector<std::array<Cell, 4>> swapsIn(const Shape& shape, const Grid& solution)
{
    std::vector<std::array<Cell, 4>> swaps;
    for (const Cell first : shape.cells()) {
        for (const Cell third : shape.cells().subspan(indexOf(first) + 1)) {
            if (solution[first] != solution[third])
                continue;
            const Location one = shape.locationOf(first);
            const Location other = shape.locationOf(third);
            const std::optional<Cell> second = shape.cellAt({one.row, other.column});
            const std::optional<Cell> fourth = shape.cellAt({other.row, one.column});
            if (second && fourth && first < *second && solution[*second] == solution[*fourth])
                swaps.push_back({first, *second, third, *fourth});
        }
    }
    return swaps;
}

/// To draw from. Patterns and chains need few candidates to work on, which small cages leave, so
/// the largest cages are for the levels that live on sums.
std::span<const int> cageSizesFor(Level level)
{
    static constexpr std::array sizes{2, 2, 3, 2, 3, 2, 4, 2, 3, 3, 4};
    constexpr std::array<std::size_t, allLevels.size()> counts{4, 4, 8, sizes.size(), 6, 6};
    return std::span(sizes).first(counts[static_cast<int>(level)]);
}

void growCage(Caging& caging, const Shape& frame, Cell start, int size, Random& random)
{
    std::vector<Cell> rim;
    const auto widen = [&](Cell cell) {
        forEachNeighbour(frame, cell, [&](Cell next) { rim.push_back(next); });
    };
    widen(start);
    while (!rim.empty() && caging.sizeAt(start) < size) {
        std::swap(rim[random.below(static_cast<int>(rim.size()))], rim.back());
        const Cell next = rim.back();
        rim.pop_back();
        if (caging.sizeAt(next) == 1 && caging.join({start, next}))
            widen(next);
    }
}

void joinSmallestNeighbour(Caging& caging, const Shape& frame, Cell cell)
{
    std::optional<Cell> host;
    forEachNeighbour(frame, cell, [&](Cell next) {
        if (caging.canJoin({cell, next}) && (!host || caging.sizeAt(next) < caging.sizeAt(*host)))
            host = next;
    });
    if (host)
        caging.join({cell, *host});
}

} // namespace

Caging::Caging(const Shape& shape, const Grid& solution)
    : solution_(&solution), largest_(std::min(5, shape.size() / 2 + 1)),
      swaps_(swapsIn(shape, solution)), leader_(solution.size()), digits_(solution.size())
{
    for (int index = 0; index < solution.size(); ++index) {
        const Cell cell = toCell(index);
        leader_[cell] = cell;
        digits_[cell] = {solution[cell]};
    }
}

bool Caging::canJoin(Seam seam) const
{
    const Digits one = digits_[leader_[seam.first]];
    const Digits other = digits_[leader_[seam.second]];
    if (one.intersects(other) || (one | other).count() > largest_)
        return false;

    const auto cageAfter = [&](Cell cell) {
        return leader_[cell] == leader_[seam.second] ? leader_[seam.first] : leader_[cell];
    };
    return std::ranges::none_of(swaps_, [&](const std::array<Cell, 4>& corners) {
        const auto together = [&](int i, int j) {
            return cageAfter(corners[i]) == cageAfter(corners[j]);
        };
        return (together(0, 1) && together(2, 3)) || (together(1, 2) && together(3, 0));
    });
}

bool Caging::join(Seam seam)
{
    if (!canJoin(seam))
        return false;
    const auto [kept, dropped] = std::minmax({leader_[seam.first], leader_[seam.second]});
    digits_[kept] |= std::exchange(digits_[dropped], {});
    std::ranges::replace(leader_, dropped, kept);
    return true;
}

int Caging::loneCellCount() const
{
    return static_cast<int>(std::ranges::count_if(digits_, &Digits::isSingle));
}

std::vector<Cage> Caging::cages() const
{
    CellMap<Cage> byLeader(leader_.size());
    for (int index = 0; index < leader_.size(); ++index) {
        const Cell cell = toCell(index);
        byLeader[leader_[cell]].sum += (*solution_)[cell];
        byLeader[leader_[cell]].cells.push_back(cell);
    }
    std::vector<Cage> cages;
    for (Cage& cage : byLeader) {
        if (!cage.cells.empty())
            cages.push_back(std::move(cage));
    }
    return cages;
}

std::vector<Cage> randomCages(const Shape& frame, const Grid& solution, Level level, Random& random)
{
    const std::span<const int> choice = cageSizesFor(level);

    // Growing them in reading order strands few cells between finished cages.
    Caging caging(frame, solution);
    for (const Cell cell : frame.cells()) {
        if (caging.sizeAt(cell) == 1)
            growCage(caging, frame, cell, random.pick(choice), random);
    }
    for (const Cell cell : frame.cells()) {
        if (caging.sizeAt(cell) == 1)
            joinSmallestNeighbour(caging, frame, cell);
    }
    return caging.cages();
}

} // namespace nonet
