#include "core/explain/patterns/narrator.h"
#include "core/explain/technique_words.h"
#include "core/logic/patterns/clue_fit.h"
#include "core/rules/rule.h"

namespace nonet {
namespace {

class ClueFitWords : Narrator {
    Q_DECLARE_TR_FUNCTIONS(ClueFitWords)

public:
    using Narrator::Narrator;

    Explanation tell()
    {
        const std::vector<Cell>& cells = evidence().groups[FitCells].cells;
        const std::array region{shape().regionOf(victims().front())};
        //: %1 is a clue, such as "the thermometer", and %2 a box.
        nudge(tr("Work out what %1 allows in <g>%2</g>.").arg(noun(), names().houses(region)),
              region);
        tintCells(cells, Tone::Pattern);
        showCandidates(victims());
        introduce();
        tellKnown();
        if (cells.size() > 1) {
            newParagraph();
            say(cells.size() == 2
                    ? tr("Go through the pairs of digits that the rules allow here, and see which "
                         "digits never come up.")
                    : tr("Go through the ways to fill these cells that the rules allow, and see "
                         "which digits never come up."));
        }
        tellLosses();
        return finish();
    }

private:
    /// So that no paragraph outgrows the panel.
    static constexpr int cellsInParagraph = 3;

    QString noun() const { return names().clue(evidence().clue); }

    void introduce()
    {
        const Clue& clue = shape().clues()[evidence().clue];
        const std::vector<Cell>& cells = evidence().groups[FitCells].cells;
        if (clue.kind->anchor == Anchor::Outside && clue.numbers.size() == 1) {
            say(tr("Look at <g>%1</g> of %2, which runs from %3 to %4.")
                    .arg(noun(), QString::number(clue.numbers.front()),
                         names().cell(clue.cells.front()), names().cell(clue.cells.back())));
        } else if (clue.kind->anchor == Anchor::Path) {
            say(tr("Look at <g>%1</g> that runs from %2 to %3.")
                    .arg(noun(), names().cell(clue.cells.front()),
                         names().cell(clue.cells.back())));
        } else {
            const std::vector<Cell>& own = clue.cells.empty() ? cells : clue.cells;
            say(tr("Look at <g>%1</g> at %2.").arg(noun(), names().cells(own)));
        }
        say(statementOf(evidence().clue));
    }

    void tellKnown()
    {
        int told = 0;
        for (const Cell cell : evidence().groups[FitKnown].cells) {
            if (told++ % cellsInParagraph == 0)
                newParagraph();
            if (const Digit held = position().values()[cell]; held != noDigit) {
                say(tr("%1 is <b>%2</b>.").arg(names().cell(cell), Names::aDigit(held)));
                badge(std::array{cell}, {held}, Tone::Other, Style::Ring);
            } else {
                sayCandidates(std::array{cell});
            }
        }
    }

    void tellLosses()
    {
        int told = 0;
        for (const Cell cell : victims()) {
            if (told++ % cellsInParagraph == 0)
                newParagraph();
            const Digits lost = lostIn(cell);
            const Digits left = position().candidates(cell) - lost;
            say(lost.count() > left.count() + 1
                    ? tr("That leaves <g>only %2</g> for %1.")
                          .arg(names().cell(cell), oneOrAnyOf(left))
                    : tr("%1 <r>cannot be %2</r>.").arg(names().cell(cell), oneOrAnyOf(lost)));
        }
        markResult();
    }
};

Explanation explainClueFit(const Step& step, const Position& position, Notation notation)
{
    return ClueFitWords(step, position, notation).tell();
}

std::vector<Clue> exampleThermometer()
{
    return {{&findRule("thermo")->kind, {toCell(20), toCell(29), toCell(30), toCell(39)}}};
}

} // namespace

TechniqueWords wordsOf(For<Technique::ClueFit>)
{
    return {
        .name = Catalogue::tr("Clue fit"),
        .summary = Catalogue::tr("A clue can be kept in only some ways, and a digit that fits none "
                                 "of them is ruled out."),
        .idea = Catalogue::tr(
            "A line, a dot or any other clue limits what its cells can hold together. Digits rise "
            "along a thermometer, so its bulb cannot be a 9, and each later cell must be higher "
            "than the lowest digit left in the cell before it.\nA digit that is part of no way to "
            "keep the clue is ruled out."),
        .howToSpot =
            Catalogue::tr("Start with long lines, and with numbers that are very low or very high. "
                          "Try the lowest and the highest digit of each cell, and come back to a "
                          "clue whenever one of its cells is filled or loses a digit."),
        .explain = explainClueFit,
        .example = {.cells = "...1.6.4..475.31...6..24.5391..5..3..8.....2.......4.....34.....28..."
                             "3..53..68.1.",
                    .clues = exampleThermometer},
    };
}

} // namespace nonet
