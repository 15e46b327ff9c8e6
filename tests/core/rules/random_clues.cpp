#include "tests/core/rules/random_clues.h"

#include "core/solve/solve.h"
#include "tests/core/rules/plain_checker.h"

namespace nonet::test {
namespace {

Location randomStep(Random& random)
{
    constexpr std::array<Location, 8> steps{
        {{0, 1}, {1, 0}, {0, -1}, {-1, 0}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}}};
    return random.pick(steps);
}

std::optional<Cell> stepFrom(Cell cell, Location step, const Shape& shape)
{
    const auto [row, column] = shape.locationOf(cell);
    return shape.cellAt({row + step.row, column + step.column});
}

std::vector<Cell> randomWalk(int length, const Shape& shape, Random& random)
{
    std::vector<Cell> cells{random.pick(shape.cells())};
    while (std::ssize(cells) < length) {
        const std::optional<Cell> next = stepFrom(cells.back(), randomStep(random), shape);
        if (next && (std::ranges::count(cells, *next) == 0 || random.below(12) == 0))
            cells.push_back(*next);
    }
    return cells;
}

std::vector<Cell> randomCells(Anchor anchor, const Shape& shape, Random& random)
{
    const Cell first = random.pick(shape.cells());
    std::vector<Cell> cells;
    switch (anchor) {
    case Anchor::Nowhere:
        break;
    case Anchor::Cell:
        return {first};
    case Anchor::Edge:
        return randomWalk(2, shape, random);
    case Anchor::Corner:
        for (const Location step : {Location{0, 0}, {0, 1}, {1, 0}, {1, 1}})
            cells.push_back(stepFrom(first, step, shape).value_or(first));
        break;
    case Anchor::Path:
    case Anchor::Area:
        cells = randomWalk(2 + random.below(5), shape, random);
        if (random.below(10) == 0)
            cells.push_back(cells.front());
        break;
    case Anchor::Outside:
        const Location step = randomStep(random);
        for (std::optional cell = first; cell; cell = stepFrom(*cell, step, shape))
            cells.push_back(*cell);
    }
    return cells;
}

} // namespace

Clue randomClue(const Rule& rule, const Shape& shape, Random& random)
{
    const std::vector<Clue> examples = rule.examples();
    while (true) {
        Clue clue{&rule.kind, randomCells(rule.kind.anchor, shape, random),
                  random.pick(examples).numbers};
        const int bound = random.pick(std::array{4, shape.size() + 1, shape.size() * 4});
        for (int& number : clue.numbers)
            number = random.below(3) == 0 ? number : random.below(bound);
        if (!admit(clue, shape))
            return clue;
    }
}

std::optional<CluedBoard> randomCluedBoard(const Layout& frame,
                                           const std::vector<const Rule*>& rules, int count,
                                           Random& random)
{
    Layout layout = frame;
    for (const Rule* rule : rules) {
        if (rule->kind.anchor == Anchor::Nowhere)
            layout.clues.push_back({&rule->kind});
    }
    const ShapePtr bare = *Shape::make(layout);
    Puzzle seeded = emptyPuzzle(bare);
    Solutions found = solve(seeded, {.maxSolutions = 1});
    if (found.count == 0)
        return std::nullopt;
    for (int givens = 0; givens < 3; ++givens) {
        Puzzle other = seeded;
        other.givens[random.pick(bare->cells())] =
            static_cast<Digit>(1 + random.below(bare->size()));
        if (Solutions next = solve(other, {.maxSolutions = 1, .maxGuesses = 1000});
            next.count == 1) {
            seeded = other;
            found = std::move(next);
        }
    }

    CluedBoard board{bare, found.grids.front()};
    for (const Rule* rule : rules) {
        int missing = rule->kind.anchor == Anchor::Nowhere ? 0 : count;
        for (int tries = 0; missing > 0 && tries < 2000; ++tries) {
            Layout more = board.shape->layout();
            if (!keeps(*board.shape, board.solution,
                       more.clues.emplace_back(randomClue(*rule, *bare, random))))
                continue;
            // One clue can change what another demands.
            if (const ShapePtr shape = *Shape::make(more); keepsAllClues(*shape, board.solution)) {
                board.shape = shape;
                --missing;
            }
        }
    }
    return board;
}

} // namespace nonet::test
