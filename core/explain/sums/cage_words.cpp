#include "core/explain/sums/sum_narrator.h"
#include "core/explain/technique_words.h"
#include "core/logic/patterns/cages.h"

namespace nonet {
namespace {

class CageStepWords : SumNarrator {
    Q_DECLARE_TR_FUNCTIONS(CageStepWords)

public:
    using SumNarrator::SumNarrator;

    Explanation tellAll()
    {
        const Equation equation(position(), cage().cells, evidence().total);
        if (equation.size() == 1)
            tellLastCell(equation);
        else if (static_cast<CageForm>(evidence().form) == CageForm::ByHouse)
            tellForcedDigit(equation);
        else
            tellFreeCage(equation);
        return finishSum();
    }

private:
    const Group& cage() const { return evidence().groups.front(); }
    QString cageName() const { return names().cage(cageIndexOf(cage())); }

    void tellLastCell(const Equation& equation)
    {
        nudgeAtCage(tr("Work out what <g>the %1 cage</g> in %2 still needs."), cage());
        tintCells(cage().cells, Tone::Pattern);
        if (cage().cells.size() == 1) {
            say(tr("<g>%1</g> has only one cell.").arg(cageName()));
        } else {
            say(tr("<g>%1</g> has one empty cell left, and already has %2 of its sum.")
                    .arg(cageName(), QString::number(evidence().total - equation.total)));
        }
        breakParagraph();
        concludeWithin(equation.cells);
    }

    void tellFreeCage(const Equation& equation)
    {
        nudgeAtCage(step().technique == Technique::CageValue
                        ? tr("List the ways to make <g>the %1 cage</g> in %2, and look for a digit "
                             "that they all use.")
                        : tr("List the ways to make <g>the %1 cage</g> in %2 with the digits that "
                             "its cells can take."),
                    cage());
        tellWays(equation, tellCage(cage()));
    }

    void tellForcedDigit(const Equation& equation)
    {
        const HouseId house = evidence().baseHouses.front();
        nudge(tr("One digit that <g>%1</g> needs has room only inside a single cage. See what that "
                 "does to the cage’s sum.")
                  .arg(names().house(house)),
              evidence().baseHouses);
        tint(evidence().baseHouses, Tone::Context);
        tintCells(cage().cells, Tone::Pattern);
        badge(placesIn(house, digit()), {digit()}, Tone::Pattern);
        say(tr("<a>%1</a> needs %2, and has room for it only inside <g>%3</g>, so that cage must "
               "hold it.")
                .arg(names().house(house), aDigit(), cageName()));
        breakParagraph();
        say(tr("Its empty cells must make %1 without a repeat.").arg(equation.total));
        tellWays(equation, shape().digits() - Remainder(position(), cage().cells, 0).placed,
                 {digit()});
    }
};

} // namespace

TechniqueWords wordsOf(For<Technique::CageCombination>)
{
    return {
        .name = Catalogue::tr("Cage combination"),
        .summary = Catalogue::tr("A cage’s sum can be made in only a few ways, and a digit that "
                                 "fits none of them is ruled out."),
        .idea = Catalogue::tr(
            "The digits of a cage add up to its sum, and none repeats. Some sums can be made in "
            "only a few ways: two cells that make 17 must be 8 and 9. A digit that is part of no "
            "way is ruled out.\nThe last empty cell of a cage takes whatever the sum still needs."),
        .howToSpot =
            Catalogue::tr("Start with small cages whose sums are very low or very high. Come back "
                          "to a cage whenever one of its cells is filled or loses a digit."),
        .explain = explainWith<CageStepWords>,
        .example = {.cages = "abbbbcddeaaffgchheijfggchkeijjglmhkkijnnlmopkqnnrrsoptquuvwsottxxuvws"
                             "yzzxAAAwwyzz",
                    .sums = "17 16 14 16 10 22 25 20 15 10 23 12 04 25 07 10 05 08 22 12 15 10 20 "
                            "23 13 24 07"},
    };
}

TechniqueWords wordsOf(For<Technique::CageValue>)
{
    return {
        .name = Catalogue::tr("Cage digit"),
        .summary = Catalogue::tr("A cage must hold a certain digit, which keeps that digit from "
                                 "other cells or narrows the cage."),
        .idea = Catalogue::tr(
            "If every way to make a cage’s sum uses some digit, the cage must hold it, and a cell "
            "that shares a line or a box with all its places there cannot.\nIt works the other way "
            "too: if a line or a box has room for a digit only inside one cage, that cage can only "
            "use the ways that include it."),
        .howToSpot = Catalogue::tr("Write out the ways to make a cage’s sum, and look for a digit "
                                   "that is in them all: three cells that make 8 always have a 1. "
                                   "It helps most when the cage lies within one line or box."),
        .explain = explainWith<CageStepWords>,
        .example =
            {.cages = "aabbccdeeaabbcfdeghhiiffdjghkillmmjjnkkopppjqnkroopstquvrwxxsttuvvwxxytzuuvw"
                      "wyyzz",
             .sums =
                 "14 28 10 20 16 12 08 15 24 19 17 07 11 12 19 19 08 04 07 20 29 15 13 30 09 19"},
    };
}

} // namespace nonet
