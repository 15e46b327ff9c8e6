#include "core/explain/patterns/sum_narrator.h"
#include "core/explain/technique_words.h"
#include "core/logic/patterns/cages.h"

namespace nonet {
namespace {

class CageStepWords : SumNarrator {
    Q_DECLARE_TR_FUNCTIONS(CageStepWords)

public:
    CageStepWords(const Step& step, const Position& position, Notation notation)
        : SumNarrator(step, position, notation),
          index_(*shape().cageOf(evidence().groups.front().cells.front())),
          rest_(position, cage().cells, cage().sum)
    {}

    Explanation tell()
    {
        const std::array region{shape().regionOf(rest_.cells.front())};
        nudge(tr("Work out how the cages in <g>%1</g> can make their sums.")
                  .arg(names().houses(region)),
              region);
        tintCells(cage().cells, Tone::Pattern);
        if (form() == CageForm::LastCell)
            tellLastCell();
        else if (form() == CageForm::ByHouse)
            tellForcedDigit();
        else if (step().technique == Technique::CageValue)
            tellHeldDigit();
        else
            tellCombinations();
        return finish();
    }

private:
    /// More ways than this are counted rather than listed.
    static constexpr std::size_t mostWaysListed = 6;

    const Cage& cage() const { return shape().cages()[index_]; }
    CageForm form() const { return static_cast<CageForm>(evidence().form); }

    void tellLastCell()
    {
        if (rest_.placed.empty()) {
            say(tr("<g>%1</g> has only one cell.").arg(names().cage(index_)));
        } else {
            say(tr("<g>%1</g> has one empty cell left, and already has %2 of its sum.")
                    .arg(names().cage(index_), QString::number(cage().sum - rest_.sum)));
        }
        newParagraph();
        say(tr("So %1 <g>must be %2</g>.").arg(names().cell(rest_.cells.front()), aDigit()));
        markResult();
    }

    void tellCombinations()
    {
        sayTarget();
        if (form() == CageForm::ByCandidates) {
            concludeBySum(rest_);
            return;
        }
        sayWays({});
        newParagraph();
        say(tr("No other digit can be part of it."));
        conclude();
    }

    void tellHeldDigit()
    {
        const std::vector<Cell> places =
            (CellSet(rest_.cells) & position().places(digit())).toVector();
        sayTarget();
        sayWays({});
        badge(places, {digit()}, Tone::Pattern);
        newParagraph();
        say(tr("So the cage must hold %1, and has room for it only at <g>%2</g>.")
                .arg(aDigit(), names().cells(places)));
        newParagraph();
        concludeFrom(places);
    }

    void tellForcedDigit()
    {
        const HouseId house = evidence().baseHouses.front();
        tint(evidence().baseHouses, Tone::Context);
        tintCells(cage().cells, Tone::Pattern);
        badge(placesIn(house, digit()), {digit()}, Tone::Pattern);
        say(tr("<a>%1</a> needs %2, and has room for it only inside <g>%3</g>, so that cage must "
               "hold it.")
                .arg(names().house(house), aDigit(), names().cage(index_)));
        newParagraph();
        sayTarget();
        sayWays({digit()});
        newParagraph();
        say(tr("Share those digits out in every way that the cells allow, and see what never comes "
               "up."));
        concludeByCell();
    }

    void sayTarget()
    {
        const QString sum = QString::number(rest_.sum);
        if (rest_.placed.empty()) {
            say(tr("The cells of <g>%1</g> must add up to %2 without a repeat.")
                    .arg(names().cage(index_), sum));
        } else {
            say(tr("<g>%1</g> already has %2, so the rest of it must add up to %3 without a "
                   "repeat.")
                    .arg(names().cage(index_), Names::allOf(rest_.placed), sum));
        }
        if (form() != CageForm::BySum) {
            newParagraph();
            sayCandidates(rest_.cells);
        }
    }

    void sayWays(Digits required)
    {
        if (form() == CageForm::BySum) {
            sayCombinations(*combinationsOf(shape().digits() - rest_.placed,
                                            static_cast<int>(rest_.cells.size()), rest_.sum));
        } else {
            newParagraph();
            sayCombinations(fillingsOf(position(), rest_, required)->combinations);
        }
    }

    void sayCombinations(const std::vector<Digits>& combinations)
    {
        QStringList sums;
        Digits used;
        for (const Digits combination : combinations) {
            QStringList terms;
            for (const Digit each : combination)
                terms << QString::number(each);
            sums << terms.join(u'+');
            used |= combination;
        }
        if (combinations.size() > mostWaysListed) {
            say(tr("There are %1 ways to make the sum, with the digits %2.")
                    .arg(QString::number(sums.size()), Names::allOf(used)));
            if (step().technique == Technique::CageValue)
                say(tr("Every one of them has %1.").arg(aDigit()));
        } else if (form() == CageForm::ByHouse) {
            say(tr("With %1 in it, the sum can only be <g>%2</g>.")
                    .arg(aDigit(), Names::alternatives(sums)));
        } else {
            say(tr("The sum can only be <g>%1</g>.").arg(Names::alternatives(sums)));
        }
    }

    int index_;
    Remainder rest_;
};

Explanation explainCage(const Step& step, const Position& position, Notation notation)
{
    return CageStepWords(step, position, notation).tell();
}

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
        .explain = explainCage,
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
        .explain = explainCage,
        .example =
            {.cages = "aabbccdeeaabbcfdeghhiiffdjghkillmmjjnkkopppjqnkroopstquvrwxxsttuvvwxxytzuuvw"
                      "wyyzz",
             .sums =
                 "14 28 10 20 16 12 08 15 24 19 17 07 11 12 19 19 08 04 07 20 29 15 13 30 09 19"},
    };
}

} // namespace nonet
