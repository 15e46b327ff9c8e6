#include "core/explain/exotic/argument_writer.h"
#include "core/explain/technique_words.h"

namespace nonet {
namespace {

class FireworkWords : ArgumentWriter {
    Q_DECLARE_TR_FUNCTIONS(FireworkWords)

public:
    using ArgumentWriter::ArgumentWriter;

    Explanation tellAll()
    {
        nudgeNear(tr("Find a row and a column through <g>%1</g> that keep the same few digits "
                     "almost inside it."),
                  group(0).cells.front());
        CellSet all;
        for (int index = 0; index < std::ssize(evidence().groups); ++index) {
            tellFirework(index);
            all |= CellSet(group(index).cells);
        }
        const std::vector<Cell> cells = all.toVector();
        startPageOn(cells);
        badge(cells, evidence().digits, Tone::Pattern);
        tell(tr("That is %1 different digits for <g>%1 cells</g>, so %2 fill them, and leave no "
                "room for any other.")
                 .arg(spelt(cells.size()), Names::allOf(evidence().digits)));
        tellLosses(cells);
        return finish();
    }

private:
    void tellFirework(int index)
    {
        const std::vector<Cell>& cells = group(index).cells;
        const Digits digits = group(index).digits;
        const auto lines = std::span(evidence().baseHouses).subspan(2 * index, 2);
        const HouseId region = shape().regionOf(cells[0]);
        const QString row = names().house(lines[0]);
        const QString column = names().house(lines[1]);
        startPage();
        tint(lines, Tone::Context);
        tint(std::array{region}, Tone::Other);
        const CellSet outside = (shape().house(lines[0]).set | shape().house(lines[1]).set)
            - shape().house(region).set - CellSet(cells);
        for (const Digit each : digits)
            markBlocking(outside & position().emptyCells(), each);
        for (const HouseId line : lines)
            badge(shape().house(line).cells, digits, Tone::Other, Style::Ring);
        badge(cells, digits, Tone::Pattern);
        for (const Cell cell : cells)
            frame(cell, Tone::Pattern);
        tell(tr("<a>%1</a> and <a>%2</a> cross in <b>%3</b>, and both need %4.")
                 .arg(row, column, names().house(region), Names::allOf(digits)));
        tell(tr("Outside that box, the row has room for those digits only at <g>%1</g>, and the "
                "column only at <g>%2</g>.")
                 .arg(names().cell(cells[1]), names().cell(cells[2])));
        if (index == 0) {
            newPage();
            tell(tr("Suppose that one of those digits is in neither of these two cells. Then the "
                    "row and the column both have it inside <b>%1</b>.")
                     .arg(names().house(region)));
            tell(tr("It can be there only once, so it must be where they cross, at <g>%1</g>.")
                     .arg(names().cell(cells[0])));
            tell(tr("So each of %1 is in one of these <g>three cells</g>.")
                     .arg(Names::allOf(digits)));
        } else {
            tell(tr("For the same reason as before, each of %1 is in one of those two cells, or "
                    "where the lines cross, at <g>%2</g>.")
                     .arg(Names::allOf(digits), names().cell(cells[0])));
        }
    }
};

} // namespace

TechniqueWords wordsOf(For<Technique::Fireworks>)
{
    return {
        .name = Catalogue::tr("Fireworks"),
        .summary = Catalogue::tr("A row and a column each let some digits out of a box in one cell "
                                 "only, so those cells and the crossing hold them."),
        .idea = Catalogue::tr(
            "A <a>row and a column</a> cross in a <b>box</b>. Say that outside the box each has "
            "just one place for some digit. If the digit is in neither place, both lines have it "
            "inside the box, and that can only be where they cross. So it is in one of <g>three "
            "cells</g>.\nIf three digits do this with the same three cells, they fill them, and "
            "<r>other digits go</r>. So do two digits from one corner of a rectangle and two more "
            "from the opposite corner."),
        .howToSpot =
            Catalogue::tr("Look for a box that is nearly empty, with a row and a column that are "
                          "crowded outside it. For each line, note the digits that have one place "
                          "outside the box, and see whether the same ones share a cell in both."),
        .explain = explainWith<FireworkWords>,
        .example = {.cells = "5...196...i.......71....9...6745...i9....3.7.82...7........6..3..9..."
                             ".4....2..1.5"},
    };
}

} // namespace nonet
