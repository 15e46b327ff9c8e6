#include "tests/support/drawn_puzzles.h"

#include "tests/support/test.h"

namespace nonet::test {

Puzzle purpleLinePuzzle(Answer answer)
{
    const art::Line line{
        .points = {{1.5, 0.5}, {2.5, 0.5}}, .width = 0.25, .colour = {240, 103, 240, 255}};
    AsDrawn drawn{.artwork = {{line}}};
    if (answer == Answer::Given)
        drawn.answer = puzzleOf("1234341221434321").givens;
    return {*Shape::make({.size = 4, .asDrawn = drawn}), puzzleOf("..343412..434321").givens};
}

Puzzle openBoardPuzzle(Answer answer)
{
    AsDrawn drawn{.artwork = {{art::Text{
                      .spot = {-0.5, 0.5}, .text = "5", .size = 0.5, .colour = {.alpha = 255}}}}};
    if (answer == Answer::Given) {
        drawn.answer = Grid(6);
        std::ranges::copy(std::initializer_list<Digit>{1, 2, 2, 3, noDigit, 1},
                          drawn.answer.begin());
    }
    return emptyPuzzle(*Shape::make({.size = 4, .asDrawn = drawn, .openBoard = BoxSize{2, 3}}));
}

Puzzle asDrawn(const Puzzle& puzzle, const Grid& answer, std::optional<Fog> fog)
{
    Layout layout = puzzle.shape->layout();
    const bool isProved = fog.has_value();
    layout.asDrawn = {.answer = answer, .fog = std::move(fog), .isProved = isProved};
    return {*Shape::make(std::move(layout)), puzzle.givens, puzzle.allowed};
}

} // namespace nonet::test
