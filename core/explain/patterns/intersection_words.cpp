#include "core/explain/patterns/narrator.h"
#include "core/explain/technique_words.h"

namespace nonet {
namespace {

class IntersectionWords : Narrator {
    Q_DECLARE_TR_FUNCTIONS(IntersectionWords)

public:
    using Narrator::Narrator;

    Explanation tellAll()
    {
        const HouseId base = evidence().baseHouses.front();
        const std::vector<Cell> places = placesIn(base, digit());
        const QString house = names().house(base);
        setTitle(titleFor(places.size()));
        nudge(tr("Look at where the missing digits of <g>%1</g> can still go.").arg(house),
              evidence().baseHouses);
        tint(evidence().coverHouses, Tone::Context);
        tint(evidence().baseHouses, Tone::Pattern);
        markBlocking(base, digit(), places);
        badge(places, {digit()}, Tone::Pattern);

        say(needSentence(places.size()).arg(house, aDigit()));
        newParagraph();
        if (evidence().coverHouses.empty()) {
            say(tr("They are %1, so one of those must be %2.")
                    .arg(names().cells(places), aDigit()));
            concludeFrom(places);
            return finish();
        }
        const HouseId cover = evidence().coverHouses.front();
        say((places.size() == 2 ? tr("Both are in <a>%1</a>, at %2.")
                                : tr("All are in <a>%1</a>, at %2."))
                .arg(names().house(cover), names().cellsIn(cover, places)));
        if (victimCount() > mostVictimsNamed) {
            say(tr("Whichever it is, no other cell of <a>%1</a> <r>can be %2</r>.")
                    .arg(names().house(cover), aDigit()));
        } else {
            say(effectSentence(shape().house(cover).kind)
                    .arg(symbol(), names().cells(victims()), aDigit()));
        }
        markResult();
        return finish();
    }

private:
    static constexpr int mostVictimsNamed = 3;

    QString titleFor(std::size_t placeCount) const
    {
        const bool points = step().technique == Technique::Pointing;
        if (placeCount == 2)
            return points ? tr("Pointing pair") : tr("Claiming pair");
        if (placeCount == 3)
            return points ? tr("Pointing triple") : tr("Claiming triple");
        return nameOf(step().technique);
    }

    static QString needSentence(std::size_t placeCount)
    {
        if (placeCount == 2)
            return tr("%1 needs %2, and it fits in only <g>two cells</g>.");
        if (placeCount == 3)
            return tr("%1 needs %2, and it fits in only <g>three cells</g>.");
        return tr("%1 needs %2, and it fits in only <g>a few cells</g>.");
    }

    QString effectSentence(HouseKind cover) const
    {
        const int count = victimCount();
        switch (cover) {
        case HouseKind::Row:
            return tr("Whichever it is, that is the row’s %1, so %2 <r>cannot be %3</r>.", nullptr,
                      count);
        case HouseKind::Column:
            return tr("Whichever it is, that is the column’s %1, so %2 <r>cannot be %3</r>.",
                      nullptr, count);
        case HouseKind::Box:
            return tr("Whichever it is, that is the box’s %1, so %2 <r>cannot be %3</r>.", nullptr,
                      count);
        case HouseKind::FallingDiagonal:
        case HouseKind::RisingDiagonal:
            return tr("Whichever it is, that is the diagonal’s %1, so %2 <r>cannot be %3</r>.",
                      nullptr, count);
        default:
            return tr("Whichever it is, that is the area’s %1, so %2 <r>cannot be %3</r>.", nullptr,
                      count);
        }
    }
};

} // namespace

TechniqueWords wordsOf(For<Technique::Pointing>)
{
    return {
        .name = Catalogue::tr("Pointing"),
        .summary = Catalogue::tr(
            "A box keeps a digit within one row or column, so the rest of that line loses it."),
        .idea = Catalogue::tr(
            "If all the places for a digit in a box lie in one row, you do not know which of them "
            "it takes, but you do know that the row gets its digit inside that box. The rest of "
            "the row cannot have it.\nThe same holds for a column."),
        .howToSpot =
            Catalogue::tr("When you look for a digit’s place in a box and find two or three, see "
                          "whether they line up. If they do, follow the line out of the box."),
        .explain = explainWith<IntersectionWords>,
        .example = {.cells = ".4.i..c.6395f1..8..6.8..i..e.daf9..31..b4.f9ef.i5......563i......."
                             "75f2c...3d8.ef."},
    };
}

TechniqueWords wordsOf(For<Technique::Claiming>)
{
    return {
        .name = Catalogue::tr("Claiming"),
        .summary = Catalogue::tr(
            "A row or column keeps a digit within one box, so the rest of that box loses it."),
        .idea =
            Catalogue::tr("If all the places for a digit in a row or a column lie in one box, that "
                          "box gets its digit from the line. The rest of the box cannot have it."),
        .howToSpot =
            Catalogue::tr("Take a line with few empty cells, and ask where each missing digit can "
                          "go. Look for one whose places all fall in the same box."),
        .explain = explainWith<IntersectionWords>,
        .example = {.cells = "h....2...5.24.h9.1d3179efbh6.3....8...48.31.f.8....3.2....4986c3.8.."
                             "67.4.df3hgb.."},
    };
}

} // namespace nonet
