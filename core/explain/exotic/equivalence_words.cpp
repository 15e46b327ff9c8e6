#include "core/explain/exotic/argument_writer.h"
#include "core/explain/technique_words.h"

namespace nonet {
namespace {

class EquivalenceWords : ArgumentWriter {
    Q_DECLARE_TR_FUNCTIONS(EquivalenceWords)

public:
    using ArgumentWriter::ArgumentWriter;

    Explanation tellAll()
    {
        nudge((isRing() ? tr(
                   "Compare the digits of <g>%1</g> with those of the boxes in which they cross.")
                        : tr("Compare the digits of <g>%1</g> with those of a few columns whose "
                             "filled cells hold mostly other digits."))
                  .arg(names().houses(houses(0))),
              houses(0));
        introduce();
        tellSides();
        for (const int side : {0, 1})
            tellNeeds(side);
        return finish();
    }

private:
    const std::vector<HouseId>& houses(int side) const
    {
        return side == 0 ? evidence().baseHouses : evidence().coverHouses;
    }
    bool isRing() const { return shape().house(houses(1).front()).kind == HouseKind::Box; }
    /// How many more times than the other's the side's houses hold each digit.
    int leadOf(int side) const
    {
        return static_cast<int>(std::ssize(houses(side)) - std::ssize(houses(1 - side)));
    }

    int placedOn(int side, Digit digit) const
    {
        return static_cast<int>(std::ranges::count(
            group(side).cells, digit, [&](Cell cell) { return position().values()[cell]; }));
    }

    /// "1, 1, 2 and 6"
    template <class Count>
    QStringList repeated(Count count) const
    {
        QStringList digits;
        for (const Digit each : shape().digits())
            digits += QStringList(std::max(0, count(each)), Names::digit(each));
        return digits;
    }

    void introduce()
    {
        startPage();
        tint(houses(0), sideTone(0));
        tell((isRing() ? tr("<g>%1</g> hold every digit %2 times, if a cell where two of them "
                            "cross is counted twice.")
                       : tr("<g>%1</g> hold every digit %2 times."))
                 .arg(names().houses(houses(0)), spelt(houses(0).size())));
        tell(tr("<b>%1</b> hold every digit %2 times.")
                 .arg(names().houses(houses(1)), spelt(houses(1).size())));
        tint(houses(1), sideTone(1));
    }

    void showSides()
    {
        startPage();
        for (const int side : {0, 1})
            tintCells(group(side).cells, sideTone(side));
    }

    void tellSides()
    {
        showSides();
        if (isRing()) {
            tell(tr("Take the cells that they share away from both, once. What is left of the "
                    "lines, with the four crossings, is %1. What is left of the boxes is %2.")
                     .arg(sideName(0), sideName(1)));
        } else {
            tell(tr("Take the cells that they share away from both. What is left of the rows is "
                    "%1, and what is left of the columns is %2.")
                     .arg(sideName(0), sideName(1)));
        }
        const int larger = leadOf(0) > 0 ? 0 : 1;
        tell(leadOf(0) == 0 ? tr("Both lost the same digits, so the two sides must still hold "
                                 "every digit equally often.")
                            : tr("Both lost the same digits, so %1 must still hold every digit "
                                 "once more than %2.")
                                  .arg(sideName(larger), sideName(1 - larger)));

        showSides();
        for (const int side : {0, 1}) {
            badge((CellSet(group(side).cells) - position().emptyCells()).toVector(),
                  shape().digits(), sideTone(side), Style::Ring);
            const QStringList placed = repeated([&](Digit each) { return placedOn(side, each); });
            tell(placed.empty()
                     ? tr("%1 has no digits yet.").arg(sideName(side))
                     : tr("%1 already has %2.").arg(sideName(side), Names::list(placed)));
        }
    }

    void tellNeeds(int side)
    {
        if (!CellSet(group(side).cells).intersects(CellSet(victims())))
            return;
        const std::vector<Cell> empty =
            (CellSet(group(side).cells) & position().emptyCells()).toVector();
        const QStringList needed = repeated([&](Digit each) {
            return placedOn(1 - side, each) + leadOf(side) - placedOn(side, each);
        });
        startPageOn(empty, sideTone(side));
        badge((CellSet(group(1 - side).cells) - position().emptyCells()).toVector(),
              group(side).digits, sideTone(1 - side), Style::Ring);
        const std::array byLead{
            tr("To end up only one behind %1 in every digit, %2 still needs %3."),
            tr("To end up with the same digits as %1, %2 still needs %3."),
            tr("To end up one ahead of %1 in every digit, %2 still needs %3.")};
        tell(byLead[leadOf(side) + 1].arg(sideName(1 - side), sideName(side), Names::list(needed)));
        tell(tr("That is one digit for each of its empty cells, so no other digit fits there."));
        tellLosses(empty);
    }
};

} // namespace

TechniqueWords wordsOf(For<Technique::SetEquivalence>)
{
    return {
        .name = Catalogue::tr("Set equivalence"),
        .summary = Catalogue::tr("Two sets of lines or boxes hold the same digits, and so do the "
                                 "cells that are left when their overlap is taken away."),
        .idea = Catalogue::tr(
            "Four rows hold every digit four times, and so do four columns. Take away the cells "
            "that they share. What is left of the rows, <g>side A</g>, must hold the same digits "
            "as what is left of the columns, <b>side B</b>. Lines can be set against boxes in the "
            "same way.\nEach side must still get the digits that the other has more of. If those "
            "are enough to fill its empty cells, <r>no other digit fits there</r>."),
        .howToSpot =
            Catalogue::tr("Look for a few rows whose givens are mostly of some digits, and as many "
                          "columns whose givens are mostly of the others, with few givens where "
                          "they cross. List the givens of each side, and count the empty cells."),
        .explain = explainWith<EquivalenceWords>,
        .example = {.cells = "....9...2..2.f4....7.5.b6....4.8..2cb1.3.....3....51....9....f81.56.."
                             "3...6.......",
                    .ruledOut =
                        "381 391 447 467 475 741 752 754 757 941 951 952 954 957 961 977 979"},
    };
}

} // namespace nonet
