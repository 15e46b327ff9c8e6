#include "core/explain/across/across_narrator.h"
#include "core/explain/technique_words.h"

namespace nonet {
namespace {

class ClueFishWords : AcrossNarrator {
    Q_DECLARE_TR_FUNCTIONS(ClueFishWords)

public:
    using AcrossNarrator::AcrossNarrator;

    Explanation tellAll()
    {
        const std::vector<HouseId>& covers = evidence().coverHouses;
        nudge(
            tr("Ask which clues need the %1 of <g>%2</g>.").arg(symbols(), names().houses(covers)),
            covers);
        for (const Group& base : evidence().groups)
            tellBase(base);
        startPage();
        tint(covers, Tone::Context);
        for (const Group& base : evidence().groups)
            markPlaces(base);
        tell(tr("That makes %1 %2, and all their places lie in <a>%3</a>.")
                 .arg(spelt(covers.size()), symbols(), names().houses(covers)));
        tell(tr("Those have only %1 %2 between them, so <g>none is left</g> for their other cells.")
                 .arg(spelt(covers.size()), symbols()));
        tellLosses(CellSet(victims()));
        markResult();
        return finish();
    }

private:
    void markPlaces(const Group& base)
    {
        tintCells(base.cells, Tone::Pattern);
        badge(base.cells, {digit()}, Tone::Pattern);
    }

    void tellBase(const Group& base)
    {
        if (base.house) {
            tint(std::array{*base.house}, Tone::Other);
            markPlaces(base);
            tell(tr("<b>%1</b> needs %2 too, and has room for it only at <g>%3</g>.")
                     .arg(names().house(*base.house), aDigit(), names().cells(base.cells)));
            return;
        }
        const CluePart& part = parts().all[base.subject];
        markPlaces(base);
        showCandidates(part.cells);
        stateRule(part.clue);
        tell(tr("With the candidates shown, %1 cannot do without %2. Its only places there are "
                "<g>%3</g>.")
                 .arg(nameOfPart(part), aDigit(), names().cells(base.cells)));
    }
};

} // namespace

TechniqueWords wordsOf(For<Technique::ClueFish>)
{
    return {
        .name = Catalogue::tr("X-Wing with clues"),
        .summary = Catalogue::tr("Two or three clues each need a digit within as many rows, "
                                 "columns or boxes, which lose it elsewhere."),
        .idea = Catalogue::tr(
            "A quadruple must hold its digits, and a long renban must hold a 5. If two such clues "
            "need the same digit and lie in the same two rows, they take <g>both</g> that those "
            "rows have. The other cells of the rows <r>cannot have it</r>.\nThe same goes for "
            "columns and boxes, and for three clues. A row, column or box that needs the digit "
            "can stand in for one of the clues."),
        .howToSpot = Catalogue::tr("Look for clues that need the same digit and stand side by "
                                   "side, or one above the other."),
        .explain = explainWith<ClueFishWords>,
        .example = {.cells = ".....2.......4....................1....734..."
                             "..........5......87.3.......9.......",
                    .clues =
                        [] {
                            return std::vector{
                                lessonClue("quadruple", {3, 4, 12, 13}, {4, 6, 9}),
                                lessonClue("quadruple", {5, 6, 14, 15}, {2, 5, 7, 8}),
                                lessonClue("quadruple", {9, 10, 18, 19}, {2, 3, 7, 9}),
                                lessonClue("quadruple", {20, 21, 29, 30}, {1, 5, 8, 8}),
                                lessonClue("quadruple", {32, 33, 41, 42}, {3, 4, 6, 9}),
                                lessonClue("quadruple", {56, 57, 65, 66}, {2, 3, 3, 6}),
                                lessonClue("quadruple", {68, 69, 77, 78}, {1, 5, 8, 9})};
                        }},
    };
}

} // namespace nonet
