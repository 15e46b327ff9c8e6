#include "ui/paint/scene.h"

#include "core/logic/position.h"
#include "core/play/fog.h"
#include "core/play/marking.h"

namespace nonet {

Scene Scene::of(const Puzzle& puzzle) { return {puzzle, startingBoard(puzzle)}; }

Scene Scene::of(const Puzzle& puzzle, const Grid& values)
{
    Scene scene = of(puzzle);
    for (const Cell cell : scene.shape().cells())
        scene.board[cell].value = values[cell];
    return scene;
}

Scene Scene::of(const Position& position)
{
    Scene scene = of(position.puzzle(), position.values());
    for (const Cell cell : scene.shape().cells())
        scene.board[cell].centre = position.candidates(cell);
    return scene;
}

CellSet Scene::fogged() const
{
    return shape().asDrawn() ? fogOver(puzzle, valuesOf(board)) : CellSet();
}

CellSet Scene::filtered() const
{
    CellSet cells;
    if (filter == NoteFilter())
        return cells;
    const CellMap<Digits> inPlay = candidatesInPlay(puzzle, board);
    for (const Cell cell : shape().cells()) {
        const auto passes = [&](Digit digit) { return filter.passes(board[cell].centre, digit); };
        if (std::any_of(inPlay[cell].begin(), inPlay[cell].end(), passes))
            cells.add(cell);
    }
    return cells;
}

CellSet Scene::pencilledIn() const
{
    CellSet cells;
    for (const Marks::Unknown& unknown : marks.unknowns)
        cells.add(unknown.cell);
    for (const Marks::Badge& badge : marks.badges) {
        const Cell cell = badge.candidate.cell;
        if (badge.style == Marks::Badge::Style::Placed && board[cell].value == noDigit)
            cells.add(cell);
    }
    return cells;
}

} // namespace nonet
