#include "core/explain/sums/sum_narrator.h"
#include "core/explain/technique_words.h"

namespace nonet {
namespace {

class BoundsWords : SumNarrator {
    Q_DECLARE_TR_FUNCTIONS(BoundsWords)

public:
    using SumNarrator::SumNarrator;

    Explanation tellAll()
    {
        const Group& group = evidence().groups.front();
        const Equation equation(position(), group.cells, evidence().total);
        if (evidence().baseHouses.empty()) {
            nudgeAtCage(tr("Ask how low or how high a digit of <g>the %1 cage</g> in %2 can be."),
                        group);
            tellBounds(equation, tellCage(group));
        } else {
            nudge((evidence().form == 1
                       ? tr("Add up the cages that cover <g>%1</g>. How low or how high can each "
                            "cell that sticks out be?")
                       : tr("Add up the cages that lie wholly inside <g>%1</g>. How low or how "
                            "high can each cell that is left over be?"))
                      .arg(names().houses(evidence().baseHouses)),
                  evidence().baseHouses);
            tellTally(equation);
            newPage();
            tellWhichDiffer(equation);
            tellBounds(equation, shape().digits());
        }
        return finishSum();
    }
};

} // namespace

TechniqueWords wordsOf(For<Technique::CageBounds>)
{
    return {
        .name = Catalogue::tr("Least and greatest"),
        .summary = Catalogue::tr("The other cells of a sum can make only so little or so much, "
                                 "which limits the one that is left."),
        .idea = Catalogue::tr(
            "Take one cell of a sum, and give all the others the lowest digits that they can take. "
            "What remains is the most that your cell can be: in three different digits that make "
            "9, two make at least 1+2, so none is above 6.\nGive the others their highest digits, "
            "and what remains is the least that it can be."),
        .howToSpot = Catalogue::tr(
            "Try it when a sum has too many ways to list, but is low or high for its number of "
            "cells. It works for cages, and for the cells that cages leave over in a row or a "
            "box."),
        .explain = explainWith<BoundsWords>,
        .example = {.cages = "aabcdeeefggbcdhhffigjkdhlmniojkkplmnqojrkpstnqjjrupstvwwwxupyyvzxxxuu"
                             "yyvzzzxAAyvv",
                    .sums = "05 13 11 13 14 18 18 17 10 26 18 09 11 11 03 23 15 12 08 10 14 23 15 "
                            "29 31 17 11"},
    };
}

} // namespace nonet
