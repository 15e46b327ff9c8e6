#include "core/explain/across/portion_narrator.h"
#include "core/explain/technique_words.h"
#include "core/logic/across/clue_combinations.h"

#include <map>

namespace nonet {
namespace {

class ClueCombinationsWords : PortionNarrator {
    Q_DECLARE_TR_FUNCTIONS(ClueCombinationsWords)

public:
    using PortionNarrator::PortionNarrator;

    Explanation tellAll()
    {
        nudge(tr("List the combinations of the clues in <g>%1</g>, and see which of them fit there "
                 "together.")
                  .arg(names().house(house())),
              std::array{house()});
        std::vector<Portion> portions;
        for (const Group& group : evidence().groups) {
            introduce(portions.emplace_back(portionNamedBy(group, position())));
            onClues_ |= portions.back().set;
        }
        std::vector<const Portion*> inOrder;
        std::ranges::transform(portions, std::back_inserter(inOrder),
                               [](const Portion& portion) { return &portion; });
        std::vector<Lineup> lineups = lineupsOf(inOrder);
        if (evidence().form == static_cast<int>(CombinationsForm::WithTheHouse))
            tryInHouse(lineups, inOrder, house(), position());
        tellLineups(lineups);
        tellResult(lineups);
        return finish();
    }

private:
    static QString inWords(const Lineup& lineup)
    {
        QString words;
        for (const Portion::Combination* chosen : lineup.chosen) {
            //: Combinations of digits, as in "(1 4) with (2 3)".
            words = words.isEmpty() ? combination(chosen->digits)
                                    : tr("%1 with %2").arg(words, combination(chosen->digits));
        }
        return words;
    }

    void showHouse()
    {
        startPage();
        tint(std::array{house()}, Tone::Context);
        tintCells(onClues_.toVector(), Tone::Pattern);
        showCandidates(shape().house(house()).cells);
    }

    void tellLineups(std::span<const Lineup> lineups)
    {
        // A choice is told with the others that go wrong in the same way.
        std::map<QString, QStringList> choicesByFault;
        QStringList unspoilt;
        for (const Lineup& lineup : lineups)
            (lineup.clash ? choicesByFault[faultOf(*lineup.clash)] : unspoilt) << inWords(lineup);
        const bool isOne = evidence().groups.size() == 1;
        if (isOne && choicesByFault.empty())
            return;
        showHouse();
        tell((isOne ? tr("Try each of those against the rest of <a>%1</a>.")
                    : tr("They all lie in <a>%1</a>, so match them up with no digit used twice."))
                 .arg(names().house(house())));
        for (const auto& [fault, choices] : choicesByFault)
            tell(fault.arg(Names::alternatives(choices)));
        constexpr qsizetype mostInASentence = 6;
        for (qsizetype first = 0; first < unspoilt.size(); first += mostInASentence) {
            tell((first == 0 ? tr("That leaves <g>%1</g>.") : tr("It also leaves <g>%1</g>."))
                     .arg(Names::alternatives(unspoilt.mid(first, mostInASentence))));
        }
    }

    /// The sentence takes the choices.
    QString faultOf(const Clash& clash) const
    {
        const QString cells = names().cells(clash.cells);
        if (clash.kind == Clash::Kind::NoPlace)
            return tr("Taking %2 would leave <r>no place</r> for %1 there.")
                .arg(oneOrAnyOf(clash.digits));
        if (clash.kind == Clash::Kind::EmptyCell)
            return tr("Taking %2 would leave <r>no digit</r> for %1.").arg(cells);
        return tr("Taking %3 would leave only %1 for %2, which is <r>too few</r>.")
            .arg(oneOrAnyOf(clash.digits), cells);
    }

    void tellResult(std::span<const Lineup> lineups)
    {
        const CellSet losers(victims());
        showHouse();
        if (losers.intersects(onClues_)) {
            tell(tr("Each green cell keeps only the digits that it can have in one of those, with "
                    "the clues obeyed."));
            tellLosses(onClues_);
        }
        if (!onClues_.hasAll(losers)) {
            Digits used = shape().digits();
            for (const Lineup& lineup : lineups)
                used &= lineup.clash ? used : lineup.digits;
            tell(tr("Whichever it is, the green cells <g>use up %1</g>.").arg(Names::allOf(used)));
            tellLosses(losers - onClues_);
        }
        markResult();
    }

    CellSet onClues_;
};

} // namespace

TechniqueWords wordsOf(For<Technique::ClueCombinations>)
{
    return {
        .name = Catalogue::tr("Matching combinations"),
        .summary = Catalogue::tr("Clues in one row, column or box cannot share a digit, so only a "
                                 "few of their combinations go together."),
        .idea = Catalogue::tr(
            "Write down the sets of digits that each clue in a row, column or box could hold "
            "there, in any order. Then match them up, so that no digit is used twice and the other "
            "cells still have enough.\nA digit that is in <g>every</g> match leaves the other "
            "cells. A digit that is in none <r>leaves its clue</r>."),
        .howToSpot = Catalogue::tr("Look for two or three clues in one box or line that have only "
                                   "a handful of combinations each."),
        .explain = explainWith<ClueCombinationsWords>,
        .example = {.cells = "7........6..............3....9..........39..."
                             "..........................7.........",
                    .clues =
                        [] {
                            return std::vector{lessonClue("renban", {1, 0, 9, 18, 28}),
                                               lessonClue("renban", {10, 20, 21}),
                                               lessonClue("renban", {13, 22, 30, 29}),
                                               lessonClue("renban", {15, 6, 7, 17, 26}),
                                               lessonClue("renban", {32, 31, 39, 47}),
                                               lessonClue("renban", {33, 43, 44, 35}),
                                               lessonClue("renban", {38, 37, 46, 45}),
                                               lessonClue("renban", {41, 42, 52, 62}),
                                               lessonClue("renban", {48, 57, 67}),
                                               lessonClue("renban", {55, 65, 74}),
                                               lessonClue("renban", {63, 72, 73}),
                                               lessonClue("renban", {77, 78, 79})};
                        }},
    };
}

} // namespace nonet
