#include "core/explain/exotic/argument_writer.h"
#include "core/explain/technique_words.h"
#include "core/logic/exotic/covers.h"

namespace nonet {
namespace {

class ExocetWords : ArgumentWriter {
    Q_DECLARE_TR_FUNCTIONS(ExocetWords)

public:
    using ArgumentWriter::ArgumentWriter;

    Explanation tellAll()
    {
        nudgeNear(tr("Find two cells in one row or column of <g>%1</g> with only three or four "
                     "digits between them, and ask where else those digits must then go."),
                  base().front());
        showBaseAndTargets();
        tell(tr("The two cells at %1 can only be %2. Call them the <g>base</g>.")
                 .arg(names().cells(base()), Names::anyOf(digits())));
        tell(tr("Call %1 the <v>targets</v>. We will see that a digit in the base must also be in "
                "a target.")
                 .arg(names().cells(targets())));
        tellNearPart();
        tellFarPart();

        showBaseAndTargets();
        tell(tr("So whichever digit it is, the <b>far cells</b> hold at most two of the three "
                "copies. The third must be in a <v>target</v>."));
        tell(tr("The <g>base</g> holds two different digits, and this is true of both. So they "
                "fill both <v>targets</v>, which can therefore only be %1.")
                 .arg(Names::anyOf(digits())));
        tellLosses(targets());
        return finish();
    }

private:
    Digits digits() const { return evidence().digits; }
    const std::vector<Cell>& base() const { return group(0).cells; }
    const std::vector<Cell>& targets() const { return group(1).cells; }
    const std::vector<Cell>& companions() const { return group(2).cells; }
    const std::vector<Cell>& farCells() const { return group(3).cells; }

    void showBaseAndTargets()
    {
        startPageOn(base());
        tintCells(targets(), Tone::Third);
        showCandidates(targets());
    }

    void tellNearPart()
    {
        const CellSet nearCells =
            exotic::cellsOfAll(shape(), evidence().baseHouses) - CellSet(farCells());
        std::vector<HouseId> boxes;
        for (const Cell cell : nearCells) {
            if (std::ranges::count(boxes, shape().regionOf(cell)) == 0)
                boxes.push_back(shape().regionOf(cell));
        }
        const std::vector<Cell> blocked =
            (nearCells - CellSet(targets()) - CellSet(companions())).toVector();
        showBaseAndTargets();
        tintCells(blocked, Tone::Context);
        tintCells(companions(), Tone::Context);
        tintCells(farCells(), Tone::Other);
        tell(tr("Take either digit that ends up in the base. It must appear once in each of %1, "
                "which makes three copies.")
                 .arg(names().houses(evidence().baseHouses)));
        tell(tr("Nine cells of those lines lie in %1. Call the rest the <b>far cells</b>.")
                 .arg(names().houses(boxes)));

        showBaseAndTargets();
        tintCells(blocked, Tone::Context);
        for (const Cell cell : companions())
            frame(cell, Tone::Wrong);
        showCandidates(companions());
        tell(tr("<a>Five of the nine</a> share %1 or %2 with the base, so they cannot have its "
                "digit.")
                 .arg(names().house(evidence().coverHouses[0]),
                      names().house(evidence().coverHouses[1])));
        tell(
            tr("Two more, %1, <r>cannot be %2</r> at all. That leaves only the two <v>targets</v>.")
                .arg(names().cells(companions()), Names::anyOf(digits())));
    }

    void tellFarPart()
    {
        startPage();
        tintCells(farCells(), Tone::Other);
        tell(tr("Now see how many copies the <b>far cells</b> can hold, counting any that are "
                "already placed."));
        for (const auto& [own, houses] : confinementsIn(std::span(evidence().groups).subspan(4))) {
            startPage(1);
            tint(houses, Tone::Context);
            tintCells(farCells(), Tone::Other);
            badge(farCells(), own, Tone::Other);
            tell((houses.size() == 1 ? tr("In the <b>far cells</b>, %1 can only be in <a>%2</a>, "
                                          "which has room for one copy.")
                                     : tr("In the <b>far cells</b>, %1 can only be in <a>%2</a>, "
                                          "which have room for one copy each."))
                     .arg(oneOrAnyOf(own), names().houses(houses)));
        }
    }
};

} // namespace

TechniqueWords wordsOf(For<Technique::Exocet>)
{
    return {
        .name = Catalogue::tr("Exocet"),
        .summary = Catalogue::tr("The two digits of two cells in one box must turn up again in two "
                                 "cells of the boxes beside it."),
        .idea = Catalogue::tr(
            "Two cells in one box and one row, the <g>base</g>, have three or four digits between "
            "them. Take the box’s third column, and one column from each box beside it. These "
            "three columns need three copies of any digit that is in the base.\nSay that <b>beyond "
            "those three boxes</b> the columns have room for only two copies, and that within them "
            "only two cells, the <v>targets</v>, can take the third. Then both digits of the base "
            "are in the targets, which <r>lose all other digits</r>. Rows and columns can swap "
            "parts."),
        .howToSpot = Catalogue::tr(
            "Look for two cells in line in a box with the same three or four notes. In each box "
            "beside it, look off that line for a cell with those notes, whose neighbour across the "
            "line can take none of them. Then check each digit along the three crossing lines."),
        .explain = explainWith<ExocetWords>,
        .example = {.cells = ".9.......3..5..8....8..7.56..3.2...482......9..96.52...3..1........."
                             "2.1...7....4.",
                    .ruledOut = "111 775 875 975"},
    };
}

} // namespace nonet
