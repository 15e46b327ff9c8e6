#include "tests/core/generate/audit.h"

#include "core/logic/path.h"
#include "core/model/validator.h"
#include "core/solve/solve.h"

#include <algorithm>

namespace nonet::test {
namespace {

/// The ways to fill the cell, or to place the digit in a house, that has fewest.
std::vector<Candidate> narrowestChoice(const Shape& shape, const Grid& grid,
                                       const CellMap<Digits>& legal)
{
    std::vector<Candidate> narrowest(maxSize + 1);
    for (const Cell cell : shape.cells()) {
        if (grid[cell] != noDigit || legal[cell].count() >= std::ssize(narrowest))
            continue;
        narrowest.clear();
        for (const Digit digit : legal[cell])
            narrowest.push_back({cell, digit});
    }
    if (narrowest.size() <= 1)
        return narrowest;
    for (const House& house : shape.houses()) {
        Digits missing = shape.digits();
        for (const Cell cell : house.cells)
            missing -= grid[cell] == noDigit ? Digits() : Digits::only(grid[cell]);
        for (const Digit digit : missing) {
            const auto fits = [&](Cell cell) { return legal[cell].has(digit); };
            if (std::ranges::count_if(house.cells, fits) >= std::ssize(narrowest))
                continue;
            narrowest.clear();
            for (const Cell cell : house.cells) {
                if (fits(cell))
                    narrowest.push_back({cell, digit});
            }
        }
        if (narrowest.size() <= 1)
            break;
    }
    return narrowest;
}

int countFrom(const Shape& shape, Grid& grid, const CellMap<Digits>& legal, int limit)
{
    if (isFull(grid))
        return isSolved(shape, grid) ? 1 : 0;
    int count = 0;
    for (const auto [cell, digit] : narrowestChoice(shape, grid, legal)) {
        CellMap<Digits> rest = legal;
        rest[cell] = {};
        for (const Cell peer : shape.peerList(cell))
            rest[peer].remove(digit);
        grid[cell] = digit;
        count += countFrom(shape, grid, rest, limit - count);
        grid[cell] = noDigit;
        if (count == limit)
            break;
    }
    return count;
}

} // namespace

int countSolutions(const Puzzle& puzzle, int limit)
{
    if (puzzle.shape->size() > 16 || !puzzle.shape->hasOnlyHouses()) {
        const SolveOptions options{.maxSolutions = static_cast<std::uint64_t>(limit),
                                   .method = SolveMethod::Clauses};
        return static_cast<int>(solve(puzzle, options).count);
    }
    Grid grid = puzzle.givens;
    CellMap<Digits> legal(grid.size());
    for (const Cell cell : puzzle.shape->cells())
        legal[cell] = grid[cell] == noDigit ? legalDigits(puzzle, grid, cell) : Digits();
    return countFrom(*puzzle.shape, grid, legal, limit);
}

bool isSymmetric(const Puzzle& puzzle, Symmetry symmetry)
{
    const Shape& shape = *puzzle.shape;
    const int last = shape.rowCount() - 1;
    return std::ranges::all_of(shape.cells(), [&](Cell cell) {
        const auto [row, column] = shape.locationOf(cell);
        const std::array<Location, allSymmetries.size()> images{{{row, column},
                                                                 {last - row, last - column},
                                                                 {last - column, row},
                                                                 {row, last - column},
                                                                 {column, row}}};
        const Cell image = *shape.cellAt(images[static_cast<int>(symmetry)]);
        return (puzzle.givens[cell] == noDigit) == (puzzle.givens[image] == noDigit);
    });
}

bool isSound(const Generated& generated)
{
    const Puzzle& puzzle = generated.puzzle;
    const auto agrees = [](Digit given, Digit value) { return given == noDigit || given == value; };
    return std::ranges::equal(puzzle.givens, generated.solution, agrees)
        && isSolved(*puzzle.shape, generated.solution) && countSolutions(puzzle) == 1;
}

Technique hardestOf(const Puzzle& puzzle)
{
    Position position(puzzle);
    position.setUnique(true);
    const Path path = solvePath(std::move(position));
    return std::ranges::max_element(path.steps, {}, &Step::technique)->technique;
}

} // namespace nonet::test
