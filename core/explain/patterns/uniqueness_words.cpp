#include "core/explain/patterns/narrator.h"
#include "core/explain/technique_words.h"
#include "core/logic/patterns/drafting.h"
#include "core/logic/patterns/uniqueness.h"

namespace nonet {
namespace {

class UniquenessWords : Narrator {
    Q_DECLARE_TR_FUNCTIONS(UniquenessWords)

public:
    using Narrator::Narrator;

    Explanation tellAll()
    {
        tellDanger();
        newPage();
        switch (static_cast<SwapForm>(evidence().form)) {
        case SwapForm::OneEscape:
            tellOneEscape();
            break;
        case SwapForm::SameEscape:
            tellSameEscape();
            break;
        case SwapForm::Subset:
            tellSubset();
            break;
        case SwapForm::Locked:
            tellLocked();
            break;
        case SwapForm::Crossed:
            tellCrossed();
            break;
        }
        return finish();
    }

    Explanation tellHidden()
    {
        tellDanger();
        newPage();
        const QString pairCell = names().cell(help().cells.front());
        say(tr("%1 can only be %2.", nullptr, 1).arg(pairCell, eitherDigit()));
        sayOnlyCorners();

        newPage();
        const std::vector<Cell> beside =
            (CellSet(cells()) - CellSet(victims()) - CellSet(help().cells)).toVector();
        const Marks untried = page().marks;
        supposeAt(victims().front(), otherDigit());
        badge(beside, {helpDigit()}, Tone::Pattern, Style::Placed);
        badge(help().cells, {otherDigit()}, Tone::Pattern, Style::Placed);
        say(tr("Its row and its column each have just one other place for %1. So %2 <g>are both "
               "%3</g>.")
                .arg(Names::aDigit(helpDigit()), names().cells(beside), several(helpDigit())));
        newParagraph();
        say(tr("Those %1 block %2, which must then be %3.")
                .arg(several(helpDigit()), pairCell, Names::aDigit(otherDigit())));
        refuteSwap(untried);
        return finish();
    }

private:
    const std::vector<Cell>& cells() const { return evidence().groups[SwapCells].cells; }
    const Group& escapes() const { return evidence().groups[SwapEscapes]; }
    const Group& help() const { return evidence().groups[SwapHelp]; }
    QString eitherDigit() const { return Names::anyOf(evidence().digits); }
    bool hasBoxes() const { return shape().house(0).kind == HouseKind::Box; }
    bool isAvoidable() const { return step().technique == Technique::AvoidableRectangle; }
    Digit helpDigit() const { return help().digits.first(); }
    Digit otherDigit() const { return evidence().digits.without(helpDigit()).first(); }

    std::vector<Cell> trapped() const
    {
        return (CellSet(cells()) - CellSet(escapes().cells)).toVector();
    }

    QString sides(HouseKind kind) const
    {
        return names().houses(std::array{lineOf(shape(), cells().front(), kind),
                                         lineOf(shape(), cells().back(), kind)});
    }

    void tellDanger()
    {
        const std::array region{shape().regionOf(cells().front())};
        const QString where = names().houses(region);
        const bool isLoop = step().technique == Technique::UniqueLoop;
        nudge((isLoop ? tr("Follow two digits that keep turning up together, from <g>%1</g> on.")
                      : tr("Look for four cells that form a rectangle, and are in danger of ending "
                           "up with only two different digits. One is in <g>%1</g>."))
                  .arg(where),
              region);
        tintCells(cells(), Tone::Other);
        showCandidates(cells());
        badge(cells(), evidence().digits, Tone::Other);

        if (isLoop) {
            say(tr("These cells form <b>a loop</b>: %1.").arg(names().cells(cells())));
        } else {
            say(tr("Four cells form <b>a rectangle</b>, where %1 cross %2.")
                    .arg(sides(HouseKind::Row), sides(HouseKind::Column)));
        }
        if (isAvoidable())
            say(tr("None of them is a given."));
        newParagraph();
        say((hasBoxes() ? tr("If they all ended up as %1, you could swap those digits: each of "
                             "their rows, columns and boxes would still have both.")
                        : tr("If they all ended up as %1, you could swap those digits: each of "
                             "their rows, columns and regions would still have both."))
                .arg(eitherDigit()));
        say(tr("That would be a second solution, and this puzzle has only one."));
    }

    void sayTrapped()
    {
        if (isAvoidable()) {
            say(tr("%1 are already filled with %2.")
                    .arg(names().cells(trapped()), Names::allOf(evidence().digits)));
        } else if (step().technique == Technique::UniqueLoop) {
            say(tr("Apart from %1, the cells of the loop can only be %2.")
                    .arg(names().cells(escapes().cells), eitherDigit()));
        } else {
            say(tr("%1 can only be %2.", nullptr, static_cast<int>(trapped().size()))
                    .arg(names().cells(trapped()), eitherDigit()));
        }
    }

    void tellOneEscape()
    {
        sayTrapped();
        newParagraph();
        frame(escapes().cells.front(), Tone::Wrong);
        say(tr("Only %1 can prevent the swap, by being something else. So it <r>cannot be %2</r>.")
                .arg(names().cells(escapes().cells), lostDigits()));
        markResult();
    }

    void tellSameEscape()
    {
        sayTrapped();
        badge(escapes().cells, escapes().digits, Tone::Pattern);
        say(tr("The only other digit open to %1 is the %2, so to prevent the swap <g>one of them "
               "must be %3</g>.")
                .arg(names().cells(escapes().cells), Names::allOf(escapes().digits), lostDigits()));
        newParagraph();
        concludeFrom(escapes().cells);
    }

    void tellSubset()
    {
        sayTrapped();
        badge(escapes().cells, escapes().digits, Tone::Pattern);
        say(tr("To prevent the swap, one of %1 must take another of its digits: <g>%2</g>.")
                .arg(names().cells(escapes().cells), Names::anyOf(escapes().digits)));

        newPage();
        tint(evidence().baseHouses, Tone::Context);
        tintCells(cells(), Tone::Other);
        showCandidates(help().cells);
        badge(help().cells, help().digits, Tone::Third);
        Digits open;
        for (const Cell cell : help().cells)
            open |= position().candidates(cell);
        say(tr("<v>%1</v> can only be %2.", nullptr, static_cast<int>(help().cells.size()))
                .arg(names().cells(help().cells), Names::anyOf(open)));
        const std::array byCount{tr("With the cell that prevents the swap, that makes two cells "
                                    "for the two digits %1. They use them up in <a>%2</a>."),
                                 tr("With the cell that prevents the swap, that makes three cells "
                                    "for the three digits %1. They use them up in <a>%2</a>."),
                                 tr("With the cell that prevents the swap, that makes four cells "
                                    "for the four digits %1. They use them up in <a>%2</a>."),
                                 tr("With the cell that prevents the swap, that makes five cells "
                                    "for the five digits %1. They use them up in <a>%2</a>.")};
        say(byCount[help().cells.size() - 1].arg(Names::allOf(help().digits),
                                                 names().houses(evidence().baseHouses)));
        newParagraph();
        conclude();
    }

    void tellLocked()
    {
        const HouseId house = evidence().baseHouses.front();
        markBases();
        sayTrapped();
        say(tr("<a>%1</a> has only <g>two places for %2</g>: %3.")
                .arg(names().house(house), Names::aDigit(helpDigit()),
                     names().cellsIn(house, escapes().cells)));
        newParagraph();
        say(tr("One of those is the %1. If the other were %2, nothing would prevent the swap.")
                .arg(Names::digit(helpDigit()), Names::aDigit(otherDigit())));
        conclude();
    }

    void tellCrossed()
    {
        sayTrapped();
        sayOnlyCorners();

        newPage();
        const Marks untried = page().marks;
        const Cell tried = victims().front();
        const std::vector<Cell> opposite = (CellSet(escapes().cells) - CellSet{tried}).toVector();
        supposeAt(tried, helpDigit());
        say(tr("That blocks %1, which must then <g>both be %2</g>.")
                .arg(names().cells(trapped()), several(otherDigit())));
        badge(trapped(), {otherDigit()}, Tone::Pattern, Style::Placed);
        newParagraph();
        const HouseId house = *std::ranges::find_if(evidence().baseHouses, [&](HouseId id) {
            return shape().house(id).set.has(opposite.front());
        });
        say(tr("That leaves %1 only one place for %2, so <g>%3 is %2</g>.")
                .arg(names().house(house), Names::aDigit(helpDigit()), names().cells(opposite)));
        badge(opposite, {helpDigit()}, Tone::Pattern, Style::Placed);
        refuteSwap(untried);
    }

    void supposeAt(Cell cell, Digit supposed)
    {
        say(tr("Suppose %1 <v>is %2</v>.").arg(names().cell(cell), Names::aDigit(supposed)));
        badge(std::array{cell}, {supposed}, Tone::Third, Style::Placed);
        newParagraph();
    }

    /// For a rectangle that a supposition has just filled. The marks go back to what they were.
    void refuteSwap(const Marks& untried)
    {
        newParagraph();
        say(tr("All four corners would now be %1, and could be swapped for a second solution.")
                .arg(eitherDigit()));
        newPage();
        page().marks = untried;
        if (victimCount() > 1)
            say(tr("The same happens if you start from the opposite corner."));
        conclude();
    }

    void sayOnlyCorners()
    {
        markBases();
        newParagraph();
        say(tr("<a>%1</a> have room for <g>their %2</g> only in the corners of the rectangle.")
                .arg(names().houses(evidence().baseHouses), several(helpDigit())));
    }

    void markBases()
    {
        tint(evidence().baseHouses, Tone::Context);
        tintCells(cells(), Tone::Other);
        markWhyOnly(evidence().baseHouses, helpDigit());
        for (const HouseId id : evidence().baseHouses)
            badge(placesIn(id, helpDigit()), help().digits, Tone::Pattern);
    }
};

} // namespace

TechniqueWords wordsOf(For<Technique::UniqueRectangle>)
{
    return {
        .name = Catalogue::tr("Unique rectangle"),
        .summary = Catalogue::tr("Four corners cannot be left with two digits that could swap, for "
                                 "the puzzle has one solution."),
        .idea =
            Catalogue::tr("Four cells at the corners of a rectangle that spans two boxes cannot "
                          "all end up as the same two digits: you could swap the digits and have a "
                          "second solution. A proper puzzle has only one.\nSo at least one corner "
                          "must be something else, and whatever would prevent that is ruled out."),
        .howToSpot = Catalogue::tr(
            "Look for two or three cells with the same two notes at the corners of a rectangle in "
            "two boxes. Then ask what the other corners can be besides."),
        .explain = explainWith<UniquenessWords>,
        .example = {.cells = "...15.6..2a.8.6.e..5.c..h.1ei.4.a.86..15f.9.7.6.9...ae429.a35.hace."
                             "h9......bde1i3"},
    };
}

TechniqueWords wordsOf(For<Technique::HiddenRectangle>)
{
    return {
        .name = Catalogue::tr("Hidden rectangle"),
        .summary = Catalogue::tr(
            "A digit in one corner would force a rectangle of two digits that could swap."),
        .idea = Catalogue::tr(
            "Four corners in two boxes cannot all end up as the same two digits, for the digits "
            "could then swap and give a second solution.\nIf one corner has only those two, and "
            "the row and column of the opposite corner keep the first digit within the rectangle, "
            "that opposite corner cannot be the second: it would force the swap."),
        .howToSpot = Catalogue::tr("Start from a cell with two notes, and find a rectangle in two "
                                   "boxes whose corners all allow both. At the opposite corner, "
                                   "count each digit’s places in the row and the column."),
        .explain = explainWith<UniquenessWords, &UniquenessWords::tellHidden>,
        .example = {.cells = "4...5.2..b7..468.e..12...d.h97....21ade......36b.g.59..a...47h...871."
                             ".6.gb4f8iae3",
                    .ruledOut = "399"},
    };
}

TechniqueWords wordsOf(For<Technique::AvoidableRectangle>)
{
    return {
        .name = Catalogue::tr("Avoidable rectangle"),
        .summary = Catalogue::tr(
            "Digits that you entered must not complete a rectangle of two digits that could swap."),
        .idea =
            Catalogue::tr("Four corners in two boxes cannot end up as the same two digits unless "
                          "one of them is a given, for the digits could swap and give a second "
                          "solution. That stays true after you have filled some of them in."),
        .howToSpot = Catalogue::tr("Among the digits that you entered, look for three corners of a "
                                   "rectangle in two boxes, with the same digit at two opposite "
                                   "corners. The fourth cannot match the third."),
        .explain = explainWith<UniquenessWords>,
        .example = {.cells = "2gdec1ih683.i...4bi..dh23.g1.h6.9d7cg.i.4...h.4.7.8..9.a78..b.dd9b..."
                             "h656h.2.dg.1",
                    .ruledOut = "236 525 635 655 755 763"},
    };
}

TechniqueWords wordsOf(For<Technique::UniqueLoop>)
{
    return {
        .name = Catalogue::tr("Unique loop"),
        .summary = Catalogue::tr(
            "A loop of six or more cells cannot be left with two digits that could swap."),
        .idea = Catalogue::tr(
            "Six or more cells form a loop if every row, column and box has either two of them or "
            "none. They cannot all end up as the same two digits, for the digits could then swap "
            "and give a second solution.\nSo at least one must be something else."),
        .howToSpot = Catalogue::tr("When many cells have the same two notes, step from one to the "
                                   "next along rows, columns and boxes. See whether one or two "
                                   "cells with more notes would close the loop."),
        .explain = explainWith<UniquenessWords>,
        .example = {.cells = "a748ic.e..e.4afgi393fb5g1hd4fc57i82a..i......e17.82..9g.5.3..686.a.."
                             "8...c....591.",
                    .ruledOut = "574 584"},
    };
}

} // namespace nonet
