#include "core/formats/pictures/answer_grids.h"

#include "core/formats/pictures/nearly_full.h"
#include "core/formats/progress.h"
#include "core/solve/solve.h"

namespace nonet {
namespace {

/// The digits that any answer to the puzzle has.
Grid certainDigitsOf(const Puzzle& puzzle, const std::stop_token& stop)
{
    const Solutions found = solve(puzzle, {.stop = stop, .maxGuesses = 20'000});
    return found.count == 1 && !found.stopped ? found.grids.front() : puzzle.givens;
}

bool bearsOut(const Grid& values, const Grid& certain)
{
    if (values.size() != certain.size())
        return false;
    int agreeing = 0;
    for (int index = 0; index < values.size(); ++index) {
        const Cell cell = toCell(index);
        agreeing += certain[cell] != noDigit && certain[cell] == values[cell] ? 1 : 0;
    }
    return isNearlyAll(agreeing, filledCount(certain));
}

} // namespace

void dropAnswerGrids(std::vector<ScannedGrid>& grids, const std::stop_token& stop)
{
    const auto valuesIn = [](const ScannedGrid& grid) {
        return valuesOf(currentBoard(grid.record));
    };
    if (std::ranges::none_of(grids, isNearlyFull, valuesIn))
        return;
    std::vector<Grid> answers;
    for (const ScannedGrid& grid : grids) {
        if (!isNearlyFull(valuesIn(grid)))
            answers.push_back(certainDigitsOf(grid.record.puzzle, stop));
    }
    if (std::ranges::all_of(grids, isNearlyFull,
                            [](const ScannedGrid& grid) { return grid.record.puzzle.givens; }))
        return;
    std::erase_if(grids, [&](const ScannedGrid& grid) {
        const Grid values = valuesIn(grid);
        return isNearlyFull(grid.record.puzzle.givens)
            || (isNearlyFull(values)
                && std::ranges::any_of(answers, std::bind_front(bearsOut, values)));
    });
}

} // namespace nonet
