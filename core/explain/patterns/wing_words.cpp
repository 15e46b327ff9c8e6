#include "core/explain/patterns/narrator.h"
#include "core/explain/technique_words.h"

namespace nonet {
namespace {

class WingWords : Narrator {
    Q_DECLARE_TR_FUNCTIONS(WingWords)

public:
    using Narrator::Narrator;

    Explanation tellWing()
    {
        const Group& pivot = evidence().groups.front();
        const Cell pivotCell = pivot.cells.front();
        const HouseId region = shape().regionOf(pivotCell);
        nudge(tr("A cell in <g>%1</g> can only be %2. Try each, and watch the cells with two "
                 "digits left in its row, column and box.")
                  .arg(names().house(region), Names::anyOf(pivot.digits)),
              std::array{region});
        markCell(pivot, Tone::Third);
        say(tr("<v>%1</v> can only be %2.")
                .arg(names().cell(pivotCell), Names::anyOf(pivot.digits)));

        std::vector<Cell> holders;
        for (const Group& wing : std::span(evidence().groups).subspan(1)) {
            const Cell cell = holders.emplace_back(wing.cells.front());
            const Digit shared = wing.digits.without(digit()).first();
            markCell(wing, Tone::Other);
            arrow({pivotCell, shared}, {cell, shared}, Tone::Third, true);
            newParagraph();
            say(tr("If <v>%1</v> is %2, that %3 blocks <b>%4</b> through %5.")
                    .arg(names().cell(pivotCell), Names::aDigit(shared), Names::digit(shared),
                         names().cell(cell), sharedBy(pivotCell, cell)));
            say(tr("That cell can only be %1, so it must then be %2.")
                    .arg(Names::anyOf(wing.digits), aDigit()));
        }

        newPage();
        if (pivot.digits.has(digit())) {
            say(tr("Otherwise <v>%1</v> is %2 itself. So <g>one of these three cells is %2</g>.")
                    .arg(names().cell(pivotCell), aDigit()));
            holders.push_back(pivotCell);
        } else {
            sayEither(holders);
        }
        newParagraph();
        concludeFrom(holders);
        return finish();
    }

    Explanation tellWWing()
    {
        const std::vector<Cell>& twins = evidence().groups[0].cells;
        const Group& bridge = evidence().groups[1];
        const Digit linking = bridge.digits.first();
        const QString house = names().house(*bridge.house);
        nudge(tr("Find two cells that can only be %2, and see what they would do to <g>%1</g> if "
                 "they were the same digit.")
                  .arg(house, Names::anyOf(evidence().groups[0].digits)),
              evidence().baseHouses);
        tint(evidence().baseHouses, Tone::Context);
        markWhyOnly(std::array{*bridge.house}, linking);
        badge(bridge.cells, bridge.digits, Tone::Third);
        for (std::size_t i = 0; i < twins.size(); ++i) {
            markCell({{twins[i]}, evidence().groups[0].digits}, Tone::Other);
            arrow({twins[i], linking}, {bridge.cells[i], linking}, Tone::Other, true);
        }
        say(tr("<b>%1</b> can each only be %2.")
                .arg(names().cells(twins), Names::anyOf(evidence().groups[0].digits)));
        say(tr("<a>%1</a> has only <v>two places for %2</v>: %3.")
                .arg(house, Names::aDigit(linking), names().cellsIn(*bridge.house, bridge.cells)));
        newParagraph();
        say(tr("If <b>the first two cells</b> were both %1, they would block both places, through "
               "%2 and %3.")
                .arg(several(linking), sharedBy(twins[0], bridge.cells[0]),
                     sharedBy(twins[1], bridge.cells[1])));

        newPage();
        say(tr("But %1 needs its %2, so they cannot both be %3.")
                .arg(house, Names::digit(linking), several(linking)));
        sayEither(twins);
        newParagraph();
        concludeFrom(twins);
        return finish();
    }

private:
    void markCell(const Group& group, Tone tone)
    {
        tintCells(group.cells, tone);
        showCandidates(group.cells);
        badge(group.cells, group.digits.without(digit()), tone);
        badge(group.cells, {digit()}, Tone::Pattern);
    }

    void sayEither(const std::vector<Cell>& cells)
    {
        say(tr("So <g>%1</g> or <g>%2</g> must be %3.")
                .arg(names().cell(cells[0]), names().cell(cells[1]), aDigit()));
    }
};

} // namespace

TechniqueWords wordsOf(For<Technique::XyWing>)
{
    return {
        .name = Catalogue::tr("XY-Wing"),
        .summary = Catalogue::tr("Whichever of its two digits a cell takes, one of two others is "
                                 "forced to the same third digit."),
        .idea = Catalogue::tr(
            "One cell, the pivot, has two digits left. Each of them would force a different "
            "neighbour to be the same third digit, so at least one of those two wings holds it.\nA "
            "cell that shares a line or a box with both wings loses that digit."),
        .howToSpot = Catalogue::tr(
            "Among the cells with two notes, look for three that use three digits in the pattern "
            "1-2, 1-3, 2-3, where one shares a line or a box with both the others."),
        .explain = explainWith<WingWords, &WingWords::tellWing>,
        .example = {.cells = "4...5.2..b7..468.e..12...d.h97....21ade......36b.g.59..a...47h...871."
                             ".6.gb4f8iae3"},
    };
}

TechniqueWords wordsOf(For<Technique::XyzWing>)
{
    return {
        .name = Catalogue::tr("XYZ-Wing"),
        .summary = Catalogue::tr("A cell with three candidates and two cells with two must hold "
                                 "their common digit somewhere."),
        .idea = Catalogue::tr(
            "One cell, the pivot, has three digits left. Two of them would each force a neighbour "
            "to be the third, and otherwise the pivot is that digit itself. So one of the three "
            "cells holds it.\nA cell that shares a line or a box with all three loses that digit."),
        .howToSpot = Catalogue::tr(
            "Start from a cell with three notes, such as 1-2-3. Look for 1-3 in its box and 2-3 in "
            "its row or column, then check the cells where that box and line overlap."),
        .explain = explainWith<WingWords, &WingWords::tellWing>,
        .example = {.cells = ".5.8.a.b..1...b..6.2.f.9...7..26c.4..f...db.cbd3.1h67.a.43.gef2.g..."
                             "6h31.c.a.549g"},
    };
}

TechniqueWords wordsOf(For<Technique::WWing>)
{
    return {
        .name = Catalogue::tr("W-Wing"),
        .summary = Catalogue::tr("Two cells with the same two candidates cannot both take one of "
                                 "them, so one takes the other."),
        .idea = Catalogue::tr(
            "Two cells have the same two digits left. If both took the first, they would leave "
            "some row, column or box with no place for it. So at least one takes the second.\nA "
            "cell that shares a line or a box with both loses that second digit."),
        .howToSpot = Catalogue::tr("Find two cells with the same two notes that do not share a "
                                   "line or a box. For each of the digits, look for a line or box "
                                   "with just two places for it, one blocked by each cell."),
        .explain = explainWith<WingWords, &WingWords::tellWWing>,
        .example = {.cells = "..d.8.6i.h..9.6gd.f1ig5dh23..a4..c5...82..47i.4...3af.d.6...5.7.8..4."
                             ".1f1..f....d"},
    };
}

} // namespace nonet
