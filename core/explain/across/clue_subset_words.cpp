#include "core/explain/across/across_narrator.h"
#include "core/explain/technique_words.h"

namespace nonet {
namespace {

class ClueSubsetWords : AcrossNarrator {
    Q_DECLARE_TR_FUNCTIONS(ClueSubsetWords)

public:
    using AcrossNarrator::AcrossNarrator;

    Explanation tellAll()
    {
        const Group& subset = evidence().groups.front();
        nudgeNear(tr("Look for cells that can only be %1, starting in <g>%2</g>, and that a clue "
                     "keeps apart.")
                      .arg(Names::anyOf(subset.digits)),
                  subset.cells.front());
        tintCells(subset.cells, Tone::Pattern);
        showCandidates(subset.cells);
        QStringList ways;
        for (const Cell cell : subset.cells)
            ways += waysFrom(cell, (CellSet(subset.cells) - CellSet{cell}).toVector());
        ways.removeDuplicates();
        tell(tr("<g>%1</g> can only be %2.")
                 .arg(names().cells(subset.cells), Names::anyOf(subset.digits)));
        for (const Cell cell : subset.cells)
            stateRulesBetween(cell, CellSet(subset.cells));
        tell((subset.cells.size() == 2
                  ? tr("They must differ, because of %1. That makes %2 cells for %2 digits, so "
                       "they <g>use up both</g>.")
                  : tr("They must all differ, because of %1. That makes %2 cells for %2 digits, so "
                       "they <g>use up every one</g>."))
                 .arg(Names::list(ways), spelt(subset.cells.size())));
        for (const Digit each : subset.digits) {
            const std::vector<Cell> holders = placesInGroup(subset, each);
            if (victimsSeeing(holders, each).empty())
                continue;
            badge(holders, {each}, Tone::Pattern);
            tell(holders.size() == subset.cells.size()
                     ? tr("One of them is %1.").arg(Names::aDigit(each))
                     : tr("Their %1 can only be at %2.")
                           .arg(Names::digit(each), names().cells(holders)));
            for (const Cell victim : victimsSeeing(holders, each))
                stateRulesBetween(victim, CellSet(holders));
            ruleOutFrom(holders, each);
        }
        markResult();
        return finish();
    }
};

} // namespace

TechniqueWords wordsOf(For<Technique::ClueSubset>)
{
    return {
        .name = Catalogue::tr("Pair through a clue"),
        .summary = Catalogue::tr(
            "Cells that a clue keeps apart have only as many digits as cells, and so use them up."),
        .idea = Catalogue::tr(
            "Two cells that can only be 1 or 2 hold one each, as long as they must differ. They "
            "need not share a row for that: a knight’s move or a line without repeats will do.\nA "
            "cell that must differ from both <r>can be neither</r>. The same holds for three cells "
            "and three digits, or four and four."),
        .howToSpot = Catalogue::tr("When two cells have the same two notes, check whether a clue "
                                   "joins them, or joins a third cell to both."),
        .explain = explainWith<ClueSubsetWords>,
        .example = {.cells = "...............7.8.3....9.6....21.......5...."
                             "..1.3.....15..2......5.......2......",
                    .clues = [] { return std::vector{lessonClue("anti-knight", {})}; }},
    };
}

} // namespace nonet
