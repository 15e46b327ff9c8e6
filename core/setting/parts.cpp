#include "core/setting/parts.h"

#include <numeric>

namespace nonet {

Parts partsOf(const Puzzle& puzzle)
{
    Parts parts{.clues = std::vector<int>(puzzle.shape->clues().size())};
    std::iota(parts.clues.begin(), parts.clues.end(), 0);
    std::ranges::copy_if(puzzle.shape->cells(), std::back_inserter(parts.givens),
                         [&](Cell cell) { return puzzle.givens[cell] != noDigit; });
    return parts;
}

Puzzle withOnly(const Puzzle& puzzle, const Parts& kept)
{
    Puzzle fewer{puzzle.shape, Grid(puzzle.givens.size()), puzzle.allowed};
    for (const Cell cell : kept.givens)
        fewer.givens[cell] = puzzle.givens[cell];
    if (kept.clues.size() < puzzle.shape->clues().size()) {
        Layout layout = puzzle.shape->layout();
        layout.clues.clear();
        for (const int clue : kept.clues)
            layout.clues.push_back(puzzle.shape->clues()[clue]);
        fewer.shape = *Shape::make(std::move(layout));
    }
    return fewer;
}

Puzzle without(const Puzzle& puzzle, const Parts& dropped)
{
    const Parts all = partsOf(puzzle);
    Parts kept;
    std::ranges::set_difference(all.givens, dropped.givens, std::back_inserter(kept.givens));
    std::ranges::set_difference(all.clues, dropped.clues, std::back_inserter(kept.clues));
    return withOnly(puzzle, kept);
}

Parts someOf(const Parts& all, std::span<const int> places)
{
    Parts some;
    const auto givenCount = static_cast<int>(all.givens.size());
    for (const int place : places) {
        if (place < givenCount)
            some.givens.push_back(all.givens[place]);
        else
            some.clues.push_back(all.clues[place - givenCount]);
    }
    std::ranges::sort(some.givens);
    std::ranges::sort(some.clues);
    return some;
}

bool keeps(const Grid& grid, const Constraint& constraint)
{
    std::array<Digits, maxClueCells> digits;
    std::ranges::transform(constraint.cells, digits.begin(),
                           [&](Cell cell) { return Digits::only(grid[cell]); });
    return narrow(constraint, std::span(digits).first(constraint.cells.size()));
}

} // namespace nonet
