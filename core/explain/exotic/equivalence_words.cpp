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

    void introduce()
    {
        for (const int side : {0, 1}) {
            startPage();
            tint(houses(side), sideTone(side));
            const QString sentence = side == 0
                ? tr("<g>%1</g> each hold every digit once, so together they hold it %2 times.")
                : tr("In the same way, <b>%1</b> hold every digit %2 times.");
            tell(sentence.arg(names().houses(houses(side)), spelt(houses(side).size())));
            if (side == 0 && isRing())
                tell(tr("A cell where two of them cross counts twice."));
        }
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
    }

    /// The side's empty cells have only just the room for what it needs to keep up with the other.
    void tellNeeds(int side)
    {
        if (!CellSet(group(side).cells).intersects(CellSet(victims())))
            return;
        const std::vector<Cell> empty =
            (CellSet(group(side).cells) & position().emptyCells()).toVector();
        const auto showEmpty = [&] {
            showSides();
            for (const Cell cell : empty)
                frame(cell, sideTone(side));
        };
        showEmpty();
        tell(tr("The empty cells of %1 have room for %2 more. See which digits it still needs.")
                 .arg(sideName(side), spelt(empty.size())));
        QStringList terms;
        for (const Digit each : group(side).digits) {
            showEmpty();
            terms << QString::number(tellNeed(side, each));
        }
        startPageOn(empty, sideTone(side));
        tell(tr("That makes %2 in all, which fills %1. So its empty cells can only be <g>%3</g>.")
                 .arg(sideName(side),
                      terms.size() == 1 ? terms.front()
                                        : QStringLiteral("%1 = %2")
                                              .arg(terms.join(QStringLiteral(" + ")))
                                              .arg(empty.size()),
                      Names::anyOf(group(side).digits)));
        badge(empty, group(side).digits, sideTone(side));
        tellLosses(empty);
    }

    /// Returns how many more of the digit the side needs.
    int tellNeed(int side, Digit digit)
    {
        const int other = 1 - side;
        const int own = placedOn(side, digit);
        const int need = placedOn(other, digit) + leadOf(side) - own;
        for (const int each : {0, 1}) {
            badge((CellSet(group(each).cells) - position().emptyCells()).toVector(), {digit},
                  sideTone(each), Style::Ring);
        }
        tell(tr("Count the %1: %2 has %3, and %4 has %5.")
                 .arg(several(digit), sideName(other), spelt(placedOn(other, digit)),
                      sideName(side), spelt(own)));
        const std::array byLead{tr("To finish only one behind, %1 needs <g>%2 more</g>."),
                                tr("To draw level, %1 needs <g>%2 more</g>."),
                                tr("To finish one ahead, %1 needs <g>%2 more</g>.")};
        tell(byLead[leadOf(side) + 1].arg(sideName(side), spelt(need)));
        return need;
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
