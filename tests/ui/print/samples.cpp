#include "tests/ui/print/samples.h"

#include "core/model/random.h"
#include "core/solve/solve.h"
#include "tests/support/test.h"

namespace nonet::test {
namespace {

Grid anySolution(const ShapePtr& shape)
{
    return solve(emptyPuzzle(shape), {.maxSolutions = 1}).grids.at(0);
}

/// A classic solution that needs no search: each row is the first one, shifted.
Grid shiftedRows(const Shape& shape)
{
    const BoxSize box = usualBox(shape.size());
    Grid grid(shape.cellCount());
    for (const Cell cell : shape.cells()) {
        const auto [row, column] = shape.locationOf(cell);
        grid[cell] = (row * box.columns + row / box.rows + column) % shape.size() + 1;
    }
    return grid;
}

/// Takes away up to half of a solution, as long as it stays the only one.
Record thinnedSample(const Layout& layout)
{
    const ShapePtr shape = *Shape::make(layout);
    const bool shiftsFit = shape->isClassic() || !layout.clues.empty();
    Puzzle puzzle{shape, shiftsFit ? shiftedRows(*shape) : anySolution(shape)};
    Random random(7);
    for (int tries = shape->cellCount() * 2 / 3; tries > 0; --tries) {
        const Cell cell = random.pick(shape->cells());
        const Digit digit = std::exchange(puzzle.givens[cell], noDigit);
        if (solve(puzzle).count != 1)
            puzzle.givens[cell] = digit;
    }
    return {puzzle};
}

Layout killerSample()
{
    const Grid solution = shiftedRows(*Shape::classic(9));
    Layout layout;
    for (int box = 0; box < 9; ++box) {
        for (const auto& places : {std::vector{0, 1, 9}, {2, 10, 11, 20}, {18, 19}}) {
            Cage cage;
            for (const int place : places) {
                cage.cells.push_back(toCell(box / 3 * 27 + box % 3 * 3 + place));
                cage.sum += solution[cage.cells.back()];
            }
            layout.clues.push_back(clueOf(cage));
        }
    }
    return layout;
}

Layout windokuSample()
{
    Layout layout;
    for (const int corner : {10, 14, 46, 50}) {
        std::vector<Cell>& window = layout.extraHouses.emplace_back();
        for (int place = 0; place < 9; ++place)
            window.push_back(toCell(corner + place / 3 * 9 + place % 3));
    }
    return layout;
}

Layout jigsawSample()
{
    Layout layout{.size = 6};
    for (const char region : std::string_view("000011"
                                              "002111"
                                              "222313"
                                              "224333"
                                              "444535"
                                              "445555"))
        layout.regions.push_back(region - '0');
    return layout;
}

} // namespace

Record sampleRecord(Details details)
{
    return {puzzleOf("53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5...."
                     "8..79"),
            std::move(details)};
}

const std::map<std::string, Record>& samplesOfEveryShape()
{
    static const std::map<std::string, Record> samples = [] {
        std::map<std::string, Record> made{
            {"diagonal", thinnedSample({.fallingDiagonal = true, .risingDiagonal = true})},
            {"jigsaw", thinnedSample(jigsawSample())},
            {"windoku", thinnedSample(windokuSample())},
            {"killer", thinnedSample(killerSample())},
            {"samurai", thinnedSample({.grids = {{0, 0}, {0, 12}, {6, 6}, {12, 0}, {12, 12}}})},
        };
        for (const int size : classicSizes)
            made["size " + std::to_string(size)] = thinnedSample({.size = size});
        return made;
    }();
    return samples;
}

} // namespace nonet::test
