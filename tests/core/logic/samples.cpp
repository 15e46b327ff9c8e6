#include "tests/core/logic/samples.h"

#include "core/logic/path.h"
#include "core/solve/solve.h"
#include "tests/core/solve/boards.h"

#include <QStringList>
#include <QTest>

namespace nonet::test {
namespace {

Layout jigsawLayout(int size, std::string_view regions)
{
    Layout layout{.size = size};
    for (const char region : regions)
        layout.regions.push_back(region - 'a');
    return layout;
}

Layout windokuLayout()
{
    Layout layout;
    for (const int corner : {10, 14, 46, 50}) {
        std::vector<Cell>& window = layout.extraHouses.emplace_back();
        for (int i = 0; i < 9; ++i)
            window.push_back(toCell(corner + i / 3 * 9 + i % 3));
    }
    return layout;
}

/// Leaves out each given that the solver can quickly show to be needless.
void thinOut(Puzzle& puzzle, Random& random)
{
    const int cellCount = puzzle.shape->cellCount();
    std::vector<Cell> cells(puzzle.shape->cells().begin(), puzzle.shape->cells().end());
    random.shuffle(cells);
    for (const Cell cell : cells) {
        const Digit given = std::exchange(puzzle.givens[cell], noDigit);
        const Solutions solutions =
            solve(puzzle, {.keep = 0, .maxGuesses = cellCount > 100 ? 12U : 200U});
        if (solutions.count != 1 || solutions.stopped)
            puzzle.givens[cell] = given;
    }
}

} // namespace

std::vector<RuleSet> ruleSets()
{
    std::vector<RuleSet> sets{
        {"4x4", {.size = 4}, 40},
        {"6x6", {.size = 6}, 200},
        {"8x8", {.size = 8}, 60},
        {"9x9", {}, 600},
        {"10x10", {.size = 10}, 12},
        {"12x12", {.size = 12}, 8},
        {"16x16", {.size = 16}, 3},
        {"25x25", {.size = 25}, 1},
        {"diagonal", {.fallingDiagonal = true, .risingDiagonal = true}, 30},
        {"jigsaw 6x6",
         jigsawLayout(6,
                      "aaabbb"
                      "aacbbb"
                      "acccdd"
                      "eccddd"
                      "eeefdf"
                      "eeffff"),
         100},
        {"jigsaw 9x9",
         jigsawLayout(9,
                      "aaaabbccc"
                      "aaabbbccc"
                      "aadbbbbcc"
                      "dddeeefcf"
                      "dddeeefff"
                      "dgdeeefff"
                      "gghhhhfii"
                      "ggghhhiii"
                      "ggghhiiii"),
         20},
        {"windoku", windokuLayout(), 30},
        {"samurai", {.grids = {{0, 0}, {0, 12}, {6, 6}, {12, 0}, {12, 12}}}, 2},
        {"killer 6x6", {.size = 6}, 60, 4},
        {"killer 9x9", {}, 9, 5},
        {"killer diagonal", {.size = 6, .fallingDiagonal = true}, 12, 4},
        {"sukaku", {}, 60, 0, true},
    };
    for (RuleSet& rules : sets)
        rules.puzzles *= std::max(1, qEnvironmentVariableIntValue("NONET_TEST_SCALE"));
    return sets;
}

void addRowForEachRuleSet()
{
    QTest::addColumn<int>("index");
    int index = 0;
    for (const RuleSet& rules : ruleSets())
        QTest::newRow(rules.name) << index++;
}

Sample randomSample(const RuleSet& rules, Random& random)
{
    ShapePtr shape = *Shape::make(rules.layout);
    const Grid solution = randomSolution(shape, random);
    if (rules.largestCage > 0)
        shape = withCages(*shape, solution, rules.largestCage, random);
    Puzzle puzzle{shape, solution};
    if (rules.sukaku) {
        puzzle.allowed = CellMap<Digits>(shape->cellCount());
        for (const Cell cell : shape->cells()) {
            const auto forbidden = static_cast<Digit>(1 + random.below(shape->size()));
            puzzle.allowed[cell] = shape->digits().without(forbidden) | Digits{solution[cell]};
        }
    }
    thinOut(puzzle, random);
    Sample sample{Position(puzzle), solution};
    sample.position.setUnique(true);
    return sample;
}

void takeSingles(Position& position)
{
    while (const auto step = nextStep(position, {.hardest = Technique::NakedSingle}))
        apply(*step, position);
}

QString resultOf(const Step& step, const Shape& shape)
{
    QStringList parts;
    const auto add = [&](std::vector<Candidate> candidates, const QString& form) {
        std::ranges::sort(candidates);
        for (const auto [cell, digit] : candidates) {
            const auto [row, column] = shape.locationOf(cell);
            parts << form.arg(row + 1).arg(column + 1).arg(int{digit});
        }
    };
    add(step.placed, "r%1c%2=%3");
    add(step.removed, "r%1c%2-%3");
    return parts.join(u' ');
}

} // namespace nonet::test
