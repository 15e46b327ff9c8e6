#include "core/explain/sums/sum_narrator.h"
#include "core/explain/technique_words.h"

namespace nonet {
namespace {

class InnieWords : SumNarrator {
    Q_DECLARE_TR_FUNCTIONS(InnieWords)

public:
    using SumNarrator::SumNarrator;

    Explanation tellAll()
    {
        const Equation equation(position(), evidence().groups.front().cells, evidence().total);
        const bool one = equation.size() == 1;
        const QString houses = names().houses(evidence().baseHouses);
        if (evidence().form == 1) {
            setTitle(one ? tr("Outie") : tr("Outies"));
            nudge(tr("Add up the cages that cover <g>%1</g>, and work out what sticks out.")
                      .arg(houses),
                  evidence().baseHouses);
        } else {
            setTitle(one ? tr("Innie") : tr("Innies"));
            nudge(tr("Add up the cages that lie wholly inside <g>%1</g>, and work out what is left "
                     "over.")
                      .arg(houses),
                  evidence().baseHouses);
        }
        tellTally(equation);
        if (one) {
            breakParagraph();
            say(tr("So that cell <g>must be %1</g>.")
                    .arg(Names::aDigit(step().placed.front().digit)));
        } else {
            newPage();
            tellWhichDiffer(equation);
            tellWays(equation, shape().digits());
        }
        return finishSum();
    }
};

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
        .explain = explainWith<InnieWords>,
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
        .explain = explainWith<InnieWords>,
        .example = {.cages = "abccdddeeabbcdffgghbijkkkglhmijjknllmmooppnnqrrsspttnqrrusvvwxxyyuzzA"
                             "wwwBBuuzACCC",
                    .sums = "05 20 19 16 11 17 13 15 09 12 21 12 15 27 04 18 06 21 16 09 26 10 22 "
                            "10 10 11 07 10 13"},
    };
}

} // namespace nonet
