#include "core/explain/patterns/narrator.h"
#include "core/explain/technique_words.h"
#include "core/logic/patterns/drafting.h"

namespace nonet {
namespace {

class SingleDigitWords : Narrator {
    Q_DECLARE_TR_FUNCTIONS(SingleDigitWords)

public:
    using Narrator::Narrator;

    Explanation tellTurbot()
    {
        const Group& one = evidence().groups[0];
        const Group& other = evidence().groups[1];
        const std::array farEnds{one.cells[0], other.cells[0]};
        const std::array nearEnds{one.cells[1], other.cells[1]};
        nudge(tr("<g>%1</g> has only two places for %2. Look for another such pair, with one end "
                 "in the same row, column or box as one of these.")
                  .arg(names().house(*one.house), aDigit()),
              std::array{*one.house});
        tint(evidence().baseHouses, Tone::Pattern);
        markWhyOnly(evidence().baseHouses, digit());
        tellTwoPlaces(one);
        tellTwoPlaces(other);
        newParagraph();
        const std::vector<HouseId> joints = commonHouses(shape(), CellSet(nearEnds));
        say((meetByClue(nearEnds, nearEnds)
                 ? tr("<b>One place of each</b> is at %2. Because of %1, those two cannot both be "
                      "%3.")
                 : tr("<b>One place of each</b> lies in %1, at %2. Those two cannot both be %3."))
                .arg(sharedBy(nearEnds[0], nearEnds[1]),
                     joints.empty() ? names().cells(nearEnds)
                                    : names().cellsIn(joints.back(), nearEnds),
                     symbols()));
        arrow(at(farEnds[0]), at(nearEnds[0]), Tone::Pattern);
        arrow(at(nearEnds[0]), at(nearEnds[1]), Tone::Other, true);
        arrow(at(nearEnds[1]), at(farEnds[1]), Tone::Pattern);

        newPage();
        say(tr("Then %1 or %2 has to put its %3 in its other place.")
                .arg(names().house(*one.house), names().house(*other.house), symbol()));
        say(tr("So <g>%2</g> or <g>%3</g> must be %1.")
                .arg(aDigit(), names().cell(farEnds[0]), names().cell(farEnds[1])));
        newParagraph();
        concludeFrom(farEnds);
        return finish();
    }

    Explanation tellEmptyRectangle()
    {
        const HouseId box = evidence().baseHouses.front();
        const Group& strand = evidence().groups.front();
        const Cell farEnd = strand.cells[0];
        const Cell nearEnd = strand.cells[1];
        const QString entry = names().house(evidence().coverHouses[0]);
        const QString exit = names().house(evidence().coverHouses[1]);
        nudge(tr("Look at the shape that the places for %2 make in <g>%1</g>, and for a line "
                 "elsewhere that has only two.")
                  .arg(names().house(box), aDigit()),
              std::array{box});
        tint(evidence().coverHouses, Tone::Context);
        tint(evidence().baseHouses, Tone::Pattern);
        markWhyOnly(evidence().baseHouses, digit());
        badge(placesIn(box, digit()), {digit()}, Tone::Third);
        say(tr("In %1, every place for %2 lies <v>either in %3 or in %4</v>.")
                .arg(names().house(box), aDigit(), entry, exit));
        tellTwoPlaces(strand);
        arrow(at(farEnd), at(nearEnd), Tone::Pattern);

        newPage();
        const QString blocked = names().cells(victims());
        say(tr("If %7 has its %1 at <b>%2</b>, that blocks %3. Then %4 must put its own %1 in %5. "
               "That blocks %6.")
                .arg(symbol(), names().cell(nearEnd), entry, names().house(box), exit, blocked,
                     names().house(*strand.house)));
        newParagraph();
        say(tr("If %5 has its %1 at <g>%2</g> instead, that blocks %3 directly, through %4.")
                .arg(symbol(), names().cell(farEnd), blocked, waysToVictims(std::array{farEnd}),
                     names().house(*strand.house)));
        arrow(at(farEnd), at(victims().front()), Tone::Wrong, true);
        newParagraph();
        say(tr("Either way, %1 <r>cannot be %2</r>.", nullptr, victimCount())
                .arg(blocked, aDigit()));
        markResult();
        return finish();
    }

private:
    Candidate at(Cell cell) const { return {cell, digit()}; }

    void tellTwoPlaces(const Group& strand)
    {
        say(tr("%1 has only two places for %2: %3.")
                .arg(names().house(*strand.house), aDigit(),
                     names().cellsIn(*strand.house, strand.cells)));
        badge(std::array{strand.cells[0]}, {digit()}, Tone::Pattern);
        badge(std::array{strand.cells[1]}, {digit()}, Tone::Other);
    }
};

} // namespace

TechniqueWords wordsOf(For<Technique::Skyscraper>)
{
    return {
        .name = Catalogue::tr("Skyscraper"),
        .summary = Catalogue::tr(
            "Two parallel lines each have two places for a digit, and one pair of ends lines up."),
        .idea = Catalogue::tr("Two parallel lines each have only two places for a digit, and one "
                              "place of each lies in the same crossing line. Those two cannot both "
                              "hold the digit, so at least one of the other two does.\nA cell that "
                              "shares a line or a box with both of those loses the digit."),
        .howToSpot =
            Catalogue::tr("Look for an X-Wing with one corner out of line: two towers of different "
                          "heights on the same floor. Check the cells near their tops."),
        .explain = explainWith<SingleDigitWords, &SingleDigitWords::tellTurbot>,
        .example = {.cells = "8.....d5cd.c1..2g9..7c.4hf1..52...46f4b.3..1..9.6d.5.2.7.d6cab.2..."
                             "a9..4a34...fi."},
    };
}

TechniqueWords wordsOf(For<Technique::TwoStringKite>)
{
    return {
        .name = Catalogue::tr("Two-string kite"),
        .summary = Catalogue::tr(
            "A row and a column each have two places for a digit, and two ends meet in a box."),
        .idea = Catalogue::tr(
            "A row and a column each have only two places for a digit, and one place of each lies "
            "in the same box. Those two cannot both hold the digit, so at least one of the far "
            "ends does.\nThe cell that shares a row or column with each far end loses the digit."),
        .howToSpot = Catalogue::tr(
            "Look at one digit at a time. Find a box from which a row and a column each lead to "
            "just one other place, and see where those two places cross."),
        .explain = explainWith<SingleDigitWords, &SingleDigitWords::tellTurbot>,
        .example = {.cells = "5a.23..7..6c...5a..47.1e....26..1....749f215.ae.3..62..ce.7.28..h2.."
                             "c.6..9a.28..5"},
    };
}

TechniqueWords wordsOf(For<Technique::TurbotFish>)
{
    return {
        .name = Catalogue::tr("Turbot fish"),
        .summary = Catalogue::tr("Two pairs of places for a digit are joined at one end, so one of "
                                 "the far ends holds it."),
        .idea = Catalogue::tr(
            "Two rows, columns or boxes each have only two places for a digit, and one place of "
            "the first shares a line or a box with one of the second. Those two cannot both hold "
            "the digit, so at least one of the far ends does.\nA cell that shares a line or a box "
            "with both far ends loses the digit."),
        .howToSpot = Catalogue::tr("Join each two places that are a digit’s only ones in a line or "
                                   "a box, and look for two such links whose ends meet. "
                                   "Skyscrapers and kites are the kinds that use lines alone."),
        .explain = explainWith<SingleDigitWords, &SingleDigitWords::tellTurbot>,
        .example = {.cells = "..d.8.6i.h..9.6gd.f1ig5dh23..a4..c5...82..47i.4...3af.d.6...5.7.8..4."
                             ".1f1..f....d",
                    .ruledOut = "813"},
    };
}

TechniqueWords wordsOf(For<Technique::EmptyRectangle>)
{
    return {
        .name = Catalogue::tr("Empty rectangle"),
        .summary = Catalogue::tr("A box keeps a digit within one row and one column, and passes a "
                                 "choice round the corner."),
        .idea = Catalogue::tr(
            "A box has all its places for a digit within one row and one column. If the digit is "
            "taken from that row, the box must put it in the column, and the other way round.\nA "
            "line with only two places, one of them in that row, then blocks the same cell of the "
            "column whichever place it uses."),
        .howToSpot =
            Catalogue::tr("Look for a box whose places for a digit form an L, a T or a cross. "
                          "Follow one arm to a line that has just two places for the digit."),
        .explain = explainWith<SingleDigitWords, &SingleDigitWords::tellEmptyRectangle>,
        .example = {.cells = "..f.4a..c8cd6...g1.51.3.....8.dbfac56a3.7.4.2edba.3.6gdf5.173.9c....."
                             ".1.a2.c6.7.."},
    };
}

} // namespace nonet
