#include "core/explain/patterns/sum_narrator.h"
#include "core/explain/technique_words.h"
#include "core/logic/patterns/innies.h"

#include <set>

namespace nonet {
namespace {

class InnieWords : SumNarrator {
    Q_DECLARE_TR_FUNCTIONS(InnieWords)

public:
    using SumNarrator::SumNarrator;

    Explanation tell()
    {
        const bool one = step().technique == Technique::InnieOutie;
        if (areOuties())
            setTitle(one ? tr("Outie") : tr("Outies"));
        else
            setTitle(one ? tr("Innie") : tr("Innies"));
        nudge(tr("Add up the cages of <g>%1</g>, and compare.").arg(houses()),
              evidence().baseHouses);
        tint(evidence().baseHouses, Tone::Pattern);
        tintCells(cells(), Tone::Context);

        const Remainder rest(position(), cells(), tellSum());
        newParagraph();
        if (!rest.placed.empty()) {
            say(tr("Less the digits already there, that leaves %1 for %2.")
                    .arg(QString::number(rest.sum), names().cells(rest.cells)));
        }
        if (one) {
            say(tr("So %1 <g>must be %2</g>.")
                    .arg(names().cells(rest.cells), Names::aDigit(step().placed.front().digit)));
            markResult();
            return finish();
        }
        sayCandidates(rest.cells);
        concludeBySum(rest);
        return finish();
    }

private:
    const std::vector<Cell>& cells() const { return evidence().groups.front().cells; }
    bool areOuties() const { return evidence().form == 1; }
    QString houses() const { return names().houses(evidence().baseHouses); }

    /// Returns what the innies or outies add up to.
    int tellSum()
    {
        const int each = houseTotal(shape().size());
        const int total = each * static_cast<int>(evidence().baseHouses.size());
        if (total == each) {
            say(tr("<g>%1</g> holds every digit once, so it adds up to %2.")
                    .arg(houses(), QString::number(total)));
        } else {
            say(tr("<g>%1</g> each hold every digit once, which makes %2, so together they add up "
                   "to %3.")
                    .arg(houses(), QString::number(each), QString::number(total)));
        }

        QStringList terms;
        int caged = 0;
        for (const int index : countedCages()) {
            terms << QString::number(shape().cages()[index].sum);
            caged += shape().cages()[index].sum;
        }
        const QString addition = terms.size() == 1
            ? terms.front()
            : terms.join(QStringLiteral(" + ")) + QStringLiteral(" = %1").arg(caged);
        const int sum = std::abs(caged - total);
        newParagraph();
        say((areOuties() ? tr("The cages that cover that area make %1. The extra %2 must come from "
                              "where they stick out: <a>%3</a>.")
                         : tr("The cages that lie wholly inside make %1. The other %2 must come "
                              "from what they leave uncovered: <a>%3</a>."))
                .arg(addition, QString::number(sum), names().cells(cells())));
        return sum;
    }

    std::set<int> countedCages() const
    {
        const CellSet leftOver(cells());
        std::set<int> cages;
        for (const HouseId id : evidence().baseHouses) {
            for (const Cell cell : shape().house(id).set - leftOver)
                cages.insert(*shape().cageOf(cell));
        }
        return cages;
    }
};

Explanation explainInnies(const Step& step, const Position& position, Notation notation)
{
    return InnieWords(step, position, notation).tell();
}

} // namespace

TechniqueWords wordsOf(For<Technique::InnieOutie>)
{
    return {
        .name = Catalogue::tr("Innie or outie"),
        .summary = Catalogue::tr("Cages cover whole rows, columns or boxes but for one cell, so "
                                 "their sums give that cell away."),
        .idea = Catalogue::tr(
            "Every row, column and box holds each digit once, so on a 9×9 board it adds up to 45. "
            "If the cages inside it cover all but one cell, that innie is 45 less their sums. If "
            "the cages that cover it stick out by one cell, that outie is their sums less 45.\nTwo "
            "rows or boxes add up to 90, three to 135, and so on."),
        .howToSpot = Catalogue::tr("Run your eye along the edge of a box, or of the first few rows "
                                   "or columns, and look for an edge that only one cage crosses."),
        .explain = explainInnies,
        .example = {.cages = "aabcddddefbbccgghefficjkghelliijkhhmllinnkommppqnrsotupvqnrssttwvqxxy"
                             "yztwwAxxyyzz",
                    .sums = "12 17 15 16 20 13 18 18 19 11 20 24 12 21 10 10 12 15 12 16 09 13 11 "
                            "17 21 15 08"},
    };
}

TechniqueWords wordsOf(For<Technique::InnieOutieSum>)
{
    return {
        .name = Catalogue::tr("Innies or outies"),
        .summary = Catalogue::tr("Cages cover whole rows, columns or boxes but for a few cells, so "
                                 "their sums give the sum of those."),
        .idea = Catalogue::tr(
            "Every row, column and box holds each digit once, so on a 9×9 board it adds up to 45. "
            "If the cages inside it leave a few cells over, or those that cover it stick out by a "
            "few, you can work out the sum of those cells, as if they were a cage of their "
            "own.\nUnlike a cage, they may repeat a digit if they share no line or box."),
        .howToSpot = Catalogue::tr(
            "Look for an edge of a box or of some rows or columns that only two or three cages "
            "cross. It pays off when the sum comes out very low or very high."),
        .explain = explainInnies,
        .example = {.cages = "abccdddeeabbcdffgghbijkkkglhmijjknllmmooppnnqrrsspttnqrrusvvwxxyyuzzA"
                             "wwwBBuuzACCC",
                    .sums = "05 20 19 16 11 17 13 15 09 12 21 12 15 27 04 18 06 21 16 09 26 10 22 "
                            "10 10 11 07 10 13"},
    };
}

} // namespace nonet
