#include "core/explain/across/across_narrator.h"
#include "core/explain/technique_words.h"
#include "core/logic/across/cell_colouring.h"

namespace nonet {
namespace {

class SharedDigitWords : AcrossNarrator {
    Q_DECLARE_TR_FUNCTIONS(SharedDigitWords)

public:
    using AcrossNarrator::AcrossNarrator;

    Explanation tellAll()
    {
        const Group& last = evidence().groups.back();
        const Cell cell = last.cells.front();
        const std::vector<Cell> room(last.cells.begin() + 1, last.cells.end());
        nudge(tr("Pick a cell near <g>%1</g>, and ask where its digit can go there, whichever "
                 "digit it is.")
                  .arg(names().house(*last.house)),
              std::array{*last.house});
        for (const Group& tie : std::span(evidence().groups).first(evidence().groups.size() - 1))
            tellTie(tie);
        tellRoom(cell, *last.house, room);
        tellCandidates(CellSet(room) | CellSet{cell});
        for (const Cell filled : CellSet(room) - position().emptyCells())
            tell(tr("%1 is %2.").arg(names().cell(filled), oneOrAnyOf(position().options(filled))));
        for (const Cell victim : victims()) {
            tell((room.size() == 1 ? tr("The two must match, so %1 <r>cannot be %2</r>.")
                                   : tr("It must match one of those, so %1 <r>cannot be %2</r>."))
                     .arg(names().cell(victim), oneOrAnyOf(lostIn(victim))));
        }
        markResult();
        return finish();
    }

private:
    void tellTie(const Group& tie)
    {
        const Cell one = tie.cells.front();
        const Cell other = tie.cells.back();
        if (tie.house) {
            tellRoom(one, *tie.house, {other});
            tell(tr("So the two <g>hold the same digit</g>."));
            colouring_.add({one, other});
            return;
        }
        startPage();
        tintCells(tie.cells, Tone::Pattern);
        tell(tr("Because of %1, %2 <g>hold the same digit</g>.")
                 .arg(names().clue(clueThatEquates(one, other, shape()).value()),
                      names().cells(tie.cells)));
    }

    void tellRoom(Cell cell, HouseId house, const std::vector<Cell>& room)
    {
        const CellSet& colour = colouring_.colourOf(cell);
        CellSet unfit;
        CellSet byMatch;
        for (const Cell stranger :
             shape().house(house).set - CellSet(room) - colouring_.unlike(cell))
            (position().options(stranger).intersects(position().options(cell)) ? byMatch : unfit)
                .add(stranger);
        unfit &= position().emptyCells();
        startPage();
        tint(std::array{house}, Tone::Context);
        tintCells(colour.toVector(), Tone::Pattern);
        tintCells(room, Tone::Other);
        frame(cell, Tone::Pattern);
        tell(tr("Whichever digit <g>%1</g> holds, <a>%2</a> needs it too. It cannot go in a cell "
                "that must differ from that one, or that holds a digit which that one cannot be.")
                 .arg(names().cell(cell), names().house(house)));
        if (!byMatch.empty()) {
            tell(tr("The cells that are known to match keep it from %1 as well.")
                     .arg(names().cells(byMatch.toVector())));
        }
        if (!unfit.empty()) {
            showCandidates((unfit | CellSet{cell}).toVector());
            tell(
                tr("None of its possible digits fits at %1.").arg(names().cells(unfit.toVector())));
        }
        tell(tr("That leaves only <b>%1</b>.").arg(names().cells(room)));
    }

    CellColouring colouring_{position()};
};

} // namespace

TechniqueWords wordsOf(For<Technique::SharedDigit>)
{
    return {
        .name = Catalogue::tr("Colouring cells"),
        .summary = Catalogue::tr("Some cells must hold the same unknown digit, so each can only be "
                                 "what the others can."),
        .idea = Catalogue::tr(
            "You can follow a digit without knowing it. Give a cell a colour, and ask where that "
            "colour can go in another row, column or box. Palindromes and clones pass it on, and "
            "rules such as the knight’s move block it.\nIf only one cell is left, it holds the "
            "same digit. Cells of one colour can only be what they <g>all</g> can be."),
        .howToSpot = Catalogue::tr(
            "Colour both ends of a palindrome, or a cell in the middle of an anti-knight board, "
            "and look for a box in which all cells but one are blocked."),
        .explain = explainAcross<SharedDigitWords>,
        .example = {.cells = ".6.....4.....1...9...3...78.58..3.....38....7"
                             "...95.6....5....1..4...8.....1..2...",
                    .clues =
                        [] {
                            return std::vector{lessonClue("palindrome", {19, 20, 30, 31, 41})};
                        }},
    };
}

} // namespace nonet
