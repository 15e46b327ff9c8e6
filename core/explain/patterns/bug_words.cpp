#include "core/explain/patterns/narrator.h"
#include "core/explain/technique_words.h"

namespace nonet {
namespace {

class BugWords : Narrator {
    Q_DECLARE_TR_FUNCTIONS(UniquenessWords)

public:
    using Narrator::Narrator;

    Explanation tellAll()
    {
        const Group& odd = evidence().groups.front();
        const QString cell = names().cell(odd.cells.front());
        const std::vector<Cell> empty = position().emptyCells().toVector();
        const bool hasBoxes = shape().house(0).kind == HouseKind::Box;
        nudge(
            tr("Count the digits that each empty cell can still be: one cell is unlike the rest."));
        showCandidates(empty);
        tintCells(odd.cells, Tone::Third);
        badge(odd.cells, {digit()}, Tone::Pattern);
        say(tr("Every empty cell has just two digits left, except <v>%1</v>, which can be %2.")
                .arg(cell, Names::anyOf(odd.digits)));
        newParagraph();
        say((hasBoxes ? tr("Apart from <g>that cell’s %1</g>, every digit has just two places in "
                           "each row, column and box that needs it.")
                      : tr("Apart from <g>that cell’s %1</g>, every digit has just two places in "
                           "each row, column and region that needs it."))
                .arg(symbol()));

        newPage();
        say(tr("Suppose that cell is not %1. Every empty cell then has two digits left, and every "
               "missing digit has two places wherever it is missing.")
                .arg(aDigit()));
        newParagraph();
        say(tr("Take the solution, and switch each of those cells to its other digit."));
        say(tr(
            "Each digit leaves the place that it had, and appears in its other place, so no digit "
            "is missing or repeated anywhere."));
        newPage();
        say(tr("That would be a second solution, and this puzzle has only one."));
        newParagraph();
        say(tr("So %1 <r>cannot be %2</r>, and is %3.").arg(cell, lostDigits(), aDigit()));
        markResult();
        return finish();
    }
};

} // namespace

TechniqueWords wordsOf(For<Technique::Bug>)
{
    return {
        .name = Catalogue::tr("BUG+1"),
        .summary = Catalogue::tr("One cell keeps the board from a deadlock of pairs that could not "
                                 "have just one solution."),
        .idea = Catalogue::tr(
            "If every empty cell had two digits left, and every missing digit two places in each "
            "row, column and box, you could switch every cell of a solution to its other digit and "
            "have a second one.\nWhen one candidate alone keeps the board from that state, it must "
            "be true. The name stands for “bivalue universal grave, plus one”."),
        .howToSpot = Catalogue::tr(
            "Near the end of a puzzle, every cell has two notes except one, which has three. That "
            "cell takes the digit that is noted three times in its row."),
        .explain = explainWith<BugWords>,
        .example = {.cells = ".2c84g56.h6e.9.g34.7defc.h2fhg.1.4e.2ea.8..g6cd9g5f.b.5a..g..9.79..3."
                             ".4ed38i25f1g"},
    };
}

} // namespace nonet
