#include "core/explain/across/across_narrator.h"
#include "core/explain/technique_words.h"
#include "core/logic/across/clue_digit.h"
#include "core/logic/across/competing_clues.h"

namespace nonet {
namespace {

class CompetingWords : AcrossNarrator {
    Q_DECLARE_TR_FUNCTIONS(CompetingWords)

public:
    using AcrossNarrator::AcrossNarrator;

    Explanation tellAll()
    {
        const Candidate supposed = step().removed.front();
        nudgeNear(tr("List the ways to fill %1 in <g>%2</g>, and cross out those that take what a "
                     "neighbour needs.")
                      .arg(names().clue(part_.clue)),
                  supposed.cell);
        if (const auto ways = spoiltWaysWith(supposed, part_, position(), parts()))
            tellWays(supposed, *ways);
        else
            tellOvertaken();
        concludeOne();
        return finish();
    }

private:
    void tellWays(Candidate supposed, const std::vector<SpoiltWay>& ways)
    {
        tintCells(part_.cells, Tone::Pattern);
        frame(supposed.cell, Tone::Third);
        badge(std::array{supposed.cell}, {digit()}, Tone::Third, Style::Placed);
        lookAt(part_);
        stateRule(part_.clue);
        const CellSet others = (part_.set & position().emptyCells()) - CellSet{supposed.cell};
        tellCandidates(others);
        tell(ways.size() == 1
                 ? tr("With <v>%1 at %2</v>, there is only one way to fill it.")
                       .arg(aDigit(), names().cell(supposed.cell))
                 : tr("With <v>%1 at %2</v>, there are only %3 ways to fill it.")
                       .arg(aDigit(), names().cell(supposed.cell), spelt(ways.size())));
        for (const SpoiltWay& way : ways)
            tellWay(way, others);
    }

    void tellWay(const SpoiltWay& way, const CellSet& others)
    {
        std::vector<Candidate> supposed = step().removed;
        QStringList tried;
        startPage();
        tintCells(part_.cells, Tone::Pattern);
        badge(std::array{supposed.front().cell}, {digit()}, Tone::Third, Style::Placed);
        for (const Cell cell : others) {
            supposed.push_back({cell, way.options[cell].first()});
            badge(std::array{cell}, way.options[cell], Tone::Pattern, Style::Placed);
            tried << tr("<g>%1</g> at %2").arg(oneOrAnyOf(way.options[cell]), names().cell(cell));
        }
        tellCandidatesAt(way.clash);
        if (!tried.empty()) {
            tell(tr("Together with <v>%1 at %2</v>, try %3.")
                     .arg(aDigit(), names().cell(supposed.front().cell), Names::list(tried)));
        }
        tellClash(way.clash, {way.options, supposed});
    }

    const CluePart& part_ = partNamedBy(evidence(), parts());
};

} // namespace

TechniqueWords wordsOf(For<Technique::CompetingClues>)
{
    return {
        .name = Catalogue::tr("Competing clues"),
        .summary = Catalogue::tr("Every way to fill a clue with some digit takes what another "
                                 "clue, a cell, or a row, column or box needs."),
        .idea =
            Catalogue::tr("Two clues that lie close together draw on the same digits. Two cells "
                          "that make 5 are 1+4 or 2+3. If a white dot in the same row could only "
                          "be 1 and 2, it would spoil both.\nWrite out the ways to fill one clue, "
                          "and cross out each that leaves another clue, a cell, or a row, column "
                          "or box with nothing. A digit that is in no other way <r>is wrong</r>."),
        .howToSpot =
            Catalogue::tr("Look for two clues in one box or line that both want low digits, or "
                          "both high ones. Begin with the clue that has fewer ways."),
        .explain = explainWith<CompetingWords>,
        .example = {.cells = ".54..93..2..1....896.....1.......1.6........."
                             "5..2.........9.5.2.....7...7.......9",
                    .clues =
                        [] {
                            return std::vector{lessonClue("xv", {36, 37}, {5}),
                                               lessonClue("kropki", {39, 40}, {0, 2}),
                                               lessonClue("arrow", {42, 43, 44}, {1})};
                        }},
    };
}

} // namespace nonet
