#include "core/explain/across/portion_narrator.h"
#include "core/explain/technique_words.h"
#include "core/logic/clues/finding.h"

namespace nonet {
namespace {

class ClueCountWords : PortionNarrator {
    Q_DECLARE_TR_FUNCTIONS(ClueCountWords)

public:
    using PortionNarrator::PortionNarrator;

    Explanation tellAll()
    {
        nudge(tr("Count how many of %1 the clues in <g>%2</g> need between them.")
                  .arg(kindInWords(), names().house(house())),
              std::array{house()});
        tint(std::array{house()}, Tone::Context);
        badge(shape().house(house()).cells, kind(), Tone::Pattern, Style::Ring);
        tell(tr("<a>%1</a> holds each of <g>%2</g> once, which makes %3. Count who needs them.")
                 .arg(names().house(house()), kindInWords(), spelt(kind().count())));
        const std::vector<Cell>& sure = evidence().groups.front().cells;
        auto needed = static_cast<int>(sure.size());
        if (!sure.empty()) {
            tintCells(sure, Tone::Pattern);
            showCandidates(sure);
            tell(tr("%1 can be nothing else, which takes <b>%2</b>.", nullptr, needed)
                     .arg(names().cells(sure), howMany(needed)));
        }
        CellSet onClues;
        for (const Group& group : std::span(evidence().groups).subspan(1)) {
            needed += tellDemandOf(portionNamedBy(group, position()));
            onClues |= CellSet(group.cells);
        }
        tellResult(needed, onClues);
        return finish();
    }

private:
    Digits kind() const { return evidence().digits; }
    static QString howMany(int count) { return count == 1 ? tr("one") : spelt(count); }

    QString kindInWords() const
    {
        const QString all = Names::allOf(kind());
        if (kind().count() > 2 && reasons::oddDigits.hasAll(kind()))
            return tr("the odd digits %1").arg(all);
        if (kind().count() > 2 && !reasons::oddDigits.intersects(kind()))
            return tr("the even digits %1").arg(all);
        return tr("the digits %1").arg(all);
    }

    int tellDemandOf(const Portion& portion)
    {
        const int needed = portion.fewestOf(kind());
        introduce(portion);
        badge(portion.cells, kind(), Tone::Pattern, Style::Ring);
        tell(portion.isListed()
                 ? tr("That takes <b>at least %1</b> of %2.")
                       .arg(howMany(needed), Names::allOf(kind()))
                 : tr("However they are filled from the candidates shown, %1 take <b>at least "
                      "%2</b> of %3.")
                       .arg(names().cells(portion.cells), howMany(needed), Names::allOf(kind())));
        return needed;
    }

    void tellResult(int needed, const CellSet& onClues)
    {
        const CellSet losers(victims());
        const bool hasSpare = needed < kind().count();
        startPage();
        tint(std::array{house()}, Tone::Context);
        tintCells((onClues | CellSet(evidence().groups.front().cells)).toVector(), Tone::Pattern);
        showCandidates(victims());
        tell((hasSpare ? tr("That makes %1 of %2, so <g>only one is to spare</g>.")
                       : tr("That makes %1, so %2 <g>are all taken</g>."))
                 .arg(howMany(needed), kindInWords()));
        tellLosses(losers - onClues);
        if (losers.intersects(onClues)) {
            tell(hasSpare ? tr("No clue can be filled in a way that takes two more of them.")
                          : tr("No clue can be filled in a way that takes more of them."));
            tellLosses(onClues);
        }
        markResult();
    }
};

} // namespace

TechniqueWords wordsOf(For<Technique::ClueCount>)
{
    return {
        .name = Catalogue::tr("Counting digits"),
        .summary = Catalogue::tr("The clues in a row, column or box need all its digits of one "
                                 "kind, such as the high or the even ones."),
        .idea = Catalogue::tr(
            "A row, column or box of a 9×9 board has only four even digits, and only four above "
            "5. A white dot always takes an even digit, and two neighbours on a whisper always "
            "take a high one.\nCount what each clue there needs of one kind, with the cells that "
            "can be nothing else. If that is <g>all of them</g>, the other cells <r>get none</r>, "
            "and no clue gets an extra one."),
        .howToSpot = Catalogue::tr(
            "Look for a box or a line that is crowded with clues. Count its high, low, odd or "
            "even digits, whichever those clues are short of."),
        .explain = explainWith<ClueCountWords>,
        .example = {.cells = ".........................................8..."
                             ".......................2............",
                    .clues =
                        [] {
                            return std::vector{
                                lessonClue("whispers", {0, 9, 18, 19, 20, 21}, {5}),
                                lessonClue("whispers", {5, 4, 3, 2, 1, 10}, {5}),
                                lessonClue("whispers", {13, 22, 30, 29, 28}, {5}),
                                lessonClue("whispers", {24, 25, 34, 43, 52, 51, 50}, {5}),
                                lessonClue("whispers", {27, 36, 37, 46, 55, 64}, {5}),
                                lessonClue("whispers", {44, 53, 62, 61, 69}, {5}),
                                lessonClue("whispers", {76, 77, 78, 70, 71, 80}, {5})};
                        }},
    };
}

} // namespace nonet
