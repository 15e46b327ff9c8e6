#include "core/explain/across/portion_narrator.h"
#include "core/explain/technique_words.h"
#include "core/logic/across/clue_combinations.h"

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
        showHouse();
        const QString place = names().house(house());
        if (evidence().groups.size() == 1) {
            tell(tr("Try each of those against the rest of <a>%1</a>.").arg(place));
        } else {
            tell(tr("They all lie in <a>%1</a>, so no two of these clues can share a digit.")
                     .arg(place));
            tellChoices(lineups, false);
        }
        const auto isSpoilt = [](const Lineup& lineup) { return lineup.clash.has_value(); };
        for (const Lineup& lineup : lineups) {
            if (lineup.clash)
                tellSpoilt(inWords(lineup), *lineup.clash);
        }
        if (std::ranges::any_of(lineups, isSpoilt))
            tellChoices(lineups, true);
    }

    void tellChoices(std::span<const Lineup> lineups, bool onlyUnspoilt)
    {
        constexpr qsizetype mostInASentence = 6;
        QStringList choices;
        for (const Lineup& lineup : lineups) {
            if (!onlyUnspoilt || !lineup.clash)
                choices << inWords(lineup);
        }
        if (!choices.empty())
            tell(tr("That leaves <g>%1</g>.")
                     .arg(Names::alternatives(choices.mid(0, mostInASentence))));
        if (choices.size() > mostInASentence)
            tell(tr("It also leaves <g>%1</g>.")
                     .arg(Names::alternatives(choices.mid(mostInASentence))));
    }

    void tellSpoilt(const QString& choice, const Clash& clash)
    {
        if (clash.kind == Clash::Kind::NoPlace) {
            tell(tr("Taking %1 would leave <r>no place</r> for %2 there.")
                     .arg(choice, oneOrAnyOf(clash.digits)));
        } else if (clash.kind == Clash::Kind::EmptyCell) {
            tell(tr("Taking %1 would leave <r>no digit</r> for %2.")
                     .arg(choice, names().cells(clash.cells)));
        } else {
            tell(tr("Taking %1 would leave only %2 for %3, which is <r>too few</r>.")
                     .arg(choice, oneOrAnyOf(clash.digits), names().cells(clash.cells)));
        }
    }

    void tellResult(std::span<const Lineup> lineups)
    {
        const CellSet losers(victims());
        showHouse();
        if (losers.intersects(onClues_)) {
            tell(tr("A clue’s cell keeps only the digits that it can have in one of those."));
            tellLosses(onClues_);
        }
        if (!onClues_.hasAll(losers)) {
            Digits used = shape().digits();
            for (const Lineup& lineup : lineups)
                used &= lineup.clash ? used : lineup.digits;
            tell(tr("Whichever it is, the shaded cells <g>use up %1</g>.").arg(Names::allOf(used)));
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
        .explain = explainAcross<ClueCombinationsWords>,
        .example = {}, // EXAMPLE
    };
}

} // namespace nonet
