#include "core/explain/sums/sum_narrator.h"
#include "core/explain/technique_words.h"
#include "core/logic/sums/differences.h"

namespace nonet {
namespace {

class DifferenceWords : SumNarrator {
    Q_DECLARE_TR_FUNCTIONS(DifferenceWords)

public:
    using SumNarrator::SumNarrator;

    Explanation tellAll()
    {
        nudge(tr("Add up the cages that lie mostly in <g>%1</g>, and compare what sticks out with "
                 "what they leave out.")
                  .arg(names().houses(evidence().baseHouses)),
              evidence().baseHouses);
        tellHouses();
        tintCells(innies(), Tone::Other);
        tintCells(outies(), Tone::Context);
        breakParagraph();
        say(tr("The cages that make %1 nearly cover that area. They leave out <b>%2</b>, and stick "
               "out at <a>%3</a>.")
                .arg(cagesOver(innies()), names().cells(innies()), names().cells(outies())));
        const Equation equation = differenceOf(evidence(), position());
        const bool hasValues = equation.size() < std::ssize(innies()) + std::ssize(outies());
        breakParagraph();
        say(excessSentence());
        say(tr("Every other cell counts in both totals."));
        say(hasValues ? gapSentence() : sentenceFor(equation));

        newPage();
        if (hasValues) {
            say(valuesSentence());
            if (equation.size() > 1)
                say(sentenceFor(equation));
        }
        if (equation.size() == 1) {
            concludeWithin(equation.cells);
        } else {
            if (!equation.hasSubtraction() || hasPeers(equation))
                tellWhichDiffer(equation);
            tellWays(equation, shape().digits());
        }
        return finishSum();
    }

private:
    const std::vector<Cell>& innies() const { return evidence().groups[0].cells; }
    const std::vector<Cell>& outies() const { return evidence().groups[1].cells; }

    bool hasPeers(const Equation& equation) const
    {
        const CellSet cells(equation.cells);
        return equation.size() > 2 && std::ranges::any_of(cells, [&](Cell cell) {
                   return shape().peers(cell).intersects(cells);
               });
    }

    QString excessSentence() const
    {
        const int gap = evidence().total;
        if (gap == 0)
            return tr("The cages’ total is the same as the area’s.");
        return (gap > 0 ? tr("The cages’ total is %1 above the area’s.")
                        : tr("The cages’ total is %1 below the area’s."))
            .arg(std::abs(gap));
    }

    QString valuesSentence() const
    {
        if (position().emptyCells().hasAll(CellSet(innies())))
            return tr("<a>What sticks out</a> already has %1.").arg(valuesIn(outies()));
        if (position().emptyCells().hasAll(CellSet(outies())))
            return tr("<b>What is left out</b> already has %1.").arg(valuesIn(innies()));
        return tr("So far, <a>what sticks out</a> has %1, and <b>what is left out</b> has %2.")
            .arg(valuesIn(outies()), valuesIn(innies()));
    }

    QString gapSentence() const
    {
        const int gap = evidence().total;
        if (gap == 0)
            return tr("So <a>what sticks out</a> makes the same as <b>what is left out</b>.");
        return (gap > 0
                    ? tr("So <a>what sticks out</a> makes %1 more than <b>what is left out</b>.")
                    : tr("So <a>what sticks out</a> makes %1 less than <b>what is left out</b>."))
            .arg(std::abs(gap));
    }

    QString sentenceFor(const Equation& equation) const
    {
        const std::span cells(equation.cells);
        const QString added = names().cells(cells.first(equation.addedCount));
        const QString total = QString::number(equation.total);
        if (!equation.hasSubtraction())
            return tr("So %2 must make %1.").arg(total, added);
        const QString subtracted = names().cells(cells.subspan(equation.addedCount));
        if (equation.total == 0)
            return tr("So there is just as much at %1 as at %2.").arg(added, subtracted);
        return tr("So there is %3 more at %1 than at %2.").arg(added, subtracted, total);
    }
};

} // namespace

TechniqueWords wordsOf(For<Technique::InnieOutieDifference>)
{
    return {
        .name = Catalogue::tr("Innie-outie difference"),
        .summary =
            Catalogue::tr("Cages nearly cover whole rows, columns or boxes, so their sums give "
                          "the difference between what sticks out and what is left out."),
        .idea = Catalogue::tr(
            "Every row, column and box adds up to 45 on a 9×9 board. Some cages may cover it but "
            "for one cell, and also stick out by one cell. If their sums make 50, the cell that "
            "sticks out is 5 more than the cell that is left out.\nThe first is then at least 6, "
            "and the second at most 4. Once you know either, you know the other."),
        .howToSpot = Catalogue::tr("Look for an edge that two cages cross, one with a single cell "
                                   "inside and the other with a single cell outside."),
        .explain = explainWith<DifferenceWords>,
        .example = {.cages = "aabccddeeafbcgddehifjgggkehiijlmmknnoollpmqrrsoltpuqvrssstpuwvxyyzzpu"
                             "wAxyyyzBBAAx",
                    .sums = "16 12 11 24 24 06 21 06 10 14 09 22 11 13 18 21 09 14 28 12 15 05 09 "
                            "14 21 08 21 11"},
    };
}

} // namespace nonet
