#include "core/course/first_moves.h"

#include "core/logic/path.h"
#include "core/logic/patterns/drafting.h"
#include "core/model/symbols.h"

namespace nonet {
namespace {

Task firstBoard()
{
    const ShapePtr shape = Shape::classic(4);
    const auto grid = [&](std::string_view line) { return gridFromLine(*shape, line).value(); };
    return {{.technique = Technique::NakedSingle,
             .position = Position({shape, grid("31.24.......2..1")}),
             .solution = grid("3142421313242431")},
            /*isBare=*/true};
}

} // namespace

FirstMoves::FirstMoves() : task_(firstBoard()) {}

bool FirstMoves::place(Candidate digit)
{
    const bool isRight = task_.position.has(digit) && task_.solution[digit.cell] == digit.digit;
    if (isRight)
        task_.position.place(digit);
    return isRight;
}

std::optional<FirstMoves::Guidance> FirstMoves::guidance() const
{
    const std::array<Guidance, 4> script{{
        {{0, 2},
         HouseKind::Row,
         tr("Every row has 1 to 4"),
         {tr("Sudoku takes no arithmetic and no guessing. On this small board, every row holds "
             "the digits 1 to 4, once each."),
          tr("The <g>top row</g> lacks one of them. Type it, or press it on the keypad.")}},
        {{2, 0},
         HouseKind::Column,
         tr("So does every column"),
         {tr("That is right. Every column holds 1 to 4 as well."),
          tr("Choose the empty cell of the <g>first column</g>, with a click, a tap or the arrow "
             "keys. Then enter the digit that the column lacks.")}},
        {{1, 1},
         HouseKind::Box,
         tr("And every box"),
         {tr("The heavy lines make four boxes, and each of those holds 1 to 4 too. Now you know "
             "all the rules."),
          tr("Finish the <g>top left box</g>.")}},
        {{1, 2},
         HouseKind::Box,
         tr("Two rules together"),
         {tr("The <g>top right box</g> needs a 1. The <b>last column</b> has its 1 already, and "
             "cannot have another."),
          tr("That leaves one cell of the box for the 1. Put it there.")},
         Location{3, 3}},
    }};
    for (const Guidance& each : script) {
        if (task_.position.emptyCells().has(*task_.position.shape().cellAt(each.cell)))
            return each;
    }
    return std::nullopt;
}

std::optional<Cell> FirstMoves::askedCell() const
{
    const std::optional<Guidance> now = guidance();
    return now ? task_.position.shape().cellAt(now->cell) : std::nullopt;
}

QString FirstMoves::title() const
{
    if (const std::optional<Guidance> now = guidance())
        return now->title;
    return isOver() ? tr("You have solved a Sudoku") : tr("The rest is yours");
}

Page FirstMoves::page() const
{
    if (isOver()) {
        return {paragraphsFrom(
            {tr("Larger boards have more digits, and the very same rules."),
             tr("Whenever you are stuck in a game, Hint shows where to look, and then why.")})};
    }
    const std::optional<Guidance> now = guidance();
    if (!now) {
        return {paragraphsFrom({tr("Fill in the other cells. Look for a row, a column or a box "
                                   "that is nearly full, and ask what it lacks."),
                                tr("If it lacks two digits, see whether one of them is kept out of "
                                   "a cell, as the 1 was.")})};
    }
    const Shape& shape = task_.position.shape();
    const auto houseAt = [&](Cell cell, HouseKind kind) {
        return shape
            .house(kind == HouseKind::Box ? shape.regionOf(cell) : lineOf(shape, cell, kind))
            .cells;
    };
    Page page{paragraphsFrom(now->paragraphs)};
    if (now->blocker) {
        const Cell blocker = *shape.cellAt(*now->blocker);
        page.marks.tints.push_back({houseAt(blocker, HouseKind::Column), Tone::Other});
        page.marks.badges.push_back(
            {{blocker, task_.solution[blocker]}, Tone::Other, Marks::Badge::Style::Ring});
    }
    page.marks.tints.push_back({houseAt(*shape.cellAt(now->cell), now->house), Tone::Pattern});
    return page;
}

Step FirstMoves::easiestStep() const { return nextStep(task_.position).value(); }

Puzzle FirstMoves::firstGame(int size, std::uint64_t seed)
{
    return generate({.shape = Shape::classic(size),
                     .level = Level::Beginner,
                     .symmetry = Symmetry::Rotate,
                     .seed = seed})
        ->puzzle;
}

} // namespace nonet
