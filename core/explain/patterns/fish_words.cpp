#include "core/explain/patterns/narrator.h"
#include "core/explain/technique_words.h"

namespace nonet {
namespace {

class FishWords : Narrator {
    Q_DECLARE_TR_FUNCTIONS(FishWords)

public:
    using Narrator::Narrator;

    Explanation tellAll()
    {
        const bool inRows = shape().house(evidence().baseHouses[0]).kind == HouseKind::Row;
        nudge((inRows ? tr("Look at where the <g>%1</g> can go in each row, and compare the rows "
                           "that have few places.")
                      : tr("Look at where the <g>%1</g> can go in each column, and compare the "
                           "columns that have few places."))
                  .arg(symbols()));
        tint(evidence().coverHouses, Tone::Context);
        tint(evidence().baseHouses, Tone::Pattern);
        markWhyOnly(evidence().baseHouses, digit());
        for (const HouseId id : evidence().baseHouses)
            badge(placesIn(id, digit()), {digit()}, Tone::Pattern);
        if (evidence().groups.empty())
            tellPlain();
        else
            tellFinned(evidence().groups.front().cells);
        return finish();
    }

private:
    QString bases() const { return names().houses(evidence().baseHouses); }
    QString covers() const { return names().houses(evidence().coverHouses); }

    void tellPlain()
    {
        say(tr("<g>%1</g> each need %2, and have room for it only in <a>%3</a>.")
                .arg(bases(), aDigit(), covers()));
        newParagraph();
        say(supplySentence());
        conclude();
    }

    QString supplySentence() const
    {
        const bool rowsAreBases = shape().house(evidence().baseHouses[0]).kind == HouseKind::Row;
        const std::array byRows{tr("That is two %2 for two columns, so each column gets its %1 "
                                   "from these rows and can have no other."),
                                tr("That is three %2 for three columns, so each column gets its "
                                   "%1 from these rows and can have no other."),
                                tr("That is four %2 for four columns, so each column gets its %1 "
                                   "from these rows and can have no other.")};
        const std::array byColumns{tr("That is two %2 for two rows, so each row gets its %1 from "
                                      "these columns and can have no other."),
                                   tr("That is three %2 for three rows, so each row gets its %1 "
                                      "from these columns and can have no other."),
                                   tr("That is four %2 for four rows, so each row gets its %1 "
                                      "from these columns and can have no other.")};
        return (rowsAreBases ? byRows : byColumns)[evidence().baseHouses.size() - 2].arg(symbol(),
                                                                                         symbols());
    }

    void tellFinned(const std::vector<Cell>& fins)
    {
        const bool oneFin = fins.size() == 1;
        badge(fins, {digit()}, Tone::Third);
        say((oneFin ? tr("<g>%1</g> each need %2. They have room for it only in <a>%3</a>, and in "
                         "one more cell, <v>the fin</v>: %4.")
                    : tr("<g>%1</g> each need %2. They have room for it only in <a>%3</a>, and in "
                         "a few more cells, <v>the fins</v>: %4."))
                .arg(bases(), aDigit(), covers(), names().cells(fins)));

        newPage();
        say((oneFin ? tr("If <v>the fin</v> is not %1, then %2 put their %3 in %4.")
                    : tr("If <v>no fin</v> is %1, then %2 put their %3 in %4."))
                .arg(aDigit(), bases(), symbols(), covers()));
        say(supplySentence());
        say(tr("That blocks %1.").arg(names().cells(victims())));
        badge(victims(), {digit()}, Tone::Wrong, Style::Ring);

        newPage();
        say((oneFin ? tr("If <v>the fin</v> is %1, it blocks %2 as well, through %3.")
                    : tr("If <v>a fin</v> is %1, it blocks %2 as well, through %3."))
                .arg(aDigit(), names().cells(victims()), waysToVictims(fins)));
        for (const Cell fin : fins)
            arrow({fin, digit()}, {victims().front(), digit()}, Tone::Third, true);
        newParagraph();
        say(tr("Either way, %1 <r>cannot be %2</r>.", nullptr, victimCount())
                .arg(names().cells(victims()), aDigit()));
        markResult();
    }
};

} // namespace

TechniqueWords wordsOf(For<Technique::XWing>)
{
    return {
        .name = Catalogue::tr("X-Wing"),
        .summary = Catalogue::tr(
            "Two lines keep a digit within the same two crossing lines, which lose it elsewhere."),
        .idea = Catalogue::tr("Suppose that two rows each have only two places for a digit, in the "
                              "same two columns. One row takes one column and the other takes the "
                              "other, so both columns get their digit from these rows, and lose it "
                              "everywhere else.\nRows and columns can swap roles."),
        .howToSpot =
            Catalogue::tr("Look at one digit at a time. Find a row with just two places for it, "
                          "then a second row whose two places complete a rectangle."),
        .explain = explainWith<FishWords>,
        .example = {.cells = ".7.1.b5....47h5.9.5..c.6...gfei31d28...hfd...84.52g...d..2.h..1.5.4."
                             "39.b..2f.9.4."},
    };
}

TechniqueWords wordsOf(For<Technique::Swordfish>)
{
    return {
        .name = Catalogue::tr("Swordfish"),
        .summary = Catalogue::tr("Three lines keep a digit within the same three crossing lines, "
                                 "which lose it elsewhere."),
        .idea = Catalogue::tr(
            "Suppose that three rows have all their places for a digit within the same three "
            "columns. Each row takes a different column, so all three columns get their digit from "
            "these rows, and lose it everywhere else.\nRows and columns can swap roles."),
        .howToSpot = Catalogue::tr(
            "Look at one digit at a time, and list the rows that have two or three places for it. "
            "Look for three that use only three columns between them."),
        .explain = explainWith<FishWords>,
        .example = {.cells = "g61.2...h..bh.7.a4.8d..1b.g..5b..g81agfc4hi5229ha7e4..6.cg.bhdih.g9.."
                             ".2e.29.8.a7."},
    };
}

TechniqueWords wordsOf(For<Technique::FinnedXWing>)
{
    return {
        .name = Catalogue::tr("Finned X-Wing"),
        .summary = Catalogue::tr(
            "An X-Wing with extra places still clears the cells that see all of those places."),
        .idea = Catalogue::tr(
            "Two rows would keep a digit within two columns, but for an extra place or two in one "
            "box: the fin. Either the fin holds the digit, or the two rows use up both columns.\nA "
            "cell of those columns in the fin’s box loses the digit either way."),
        .howToSpot = Catalogue::tr(
            "When an X-Wing is spoilt by places next to one corner, look in that corner’s box. The "
            "corner itself may even be missing, which players call sashimi."),
        .explain = explainWith<FishWords>,
        .example = {.cells = ".6....7eba.9.52f.d5..6..i.171..f95d3..6...2ig9.54..h168....6ag9bi.18."
                             "3fef.1...d2h"},
    };
}

TechniqueWords wordsOf(For<Technique::Jellyfish>)
{
    return {
        .name = Catalogue::tr("Jellyfish"),
        .summary = Catalogue::tr("Four lines keep a digit within the same four crossing lines, "
                                 "which lose it elsewhere."),
        .idea = Catalogue::tr(
            "Suppose that four rows have all their places for a digit within the same four "
            "columns. Each row takes a different column, so all four columns get their digit from "
            "these rows, and lose it everywhere else.\nRows and columns can swap roles."),
        .howToSpot = Catalogue::tr(
            "Pick a digit that is hardly on the board yet, and list the rows that have up to four "
            "places for it. Look for four that use only four columns between them."),
        .explain = explainWith<FishWords>,
        .example = {.cells = "i3da.7....fe.9.14g.17ed..9.4h....7..6..g5....g5368..1.c7..1...8e.8..."
                             "2gaa..h75.c.",
                    .ruledOut = "176 185 186 192 262 362 363 378 396 463 482 492 493 499 562 563 "
                                "574 579 732 764 766 776 843 864 869 996"},
    };
}

TechniqueWords wordsOf(For<Technique::FinnedSwordfish>)
{
    return {
        .name = Catalogue::tr("Finned swordfish"),
        .summary = Catalogue::tr(
            "A swordfish with extra places still clears the cells that see all of those places."),
        .idea = Catalogue::tr(
            "Three rows would keep a digit within three columns, but for an extra place or two in "
            "one box: the fin. Either the fin holds the digit, or the three rows use up all three "
            "columns.\nA cell of those columns in the fin’s box loses the digit either way."),
        .howToSpot =
            Catalogue::tr("When a swordfish is spoilt by one row, see whether that row’s extra "
                          "places lie in a box that one of the three columns runs through."),
        .explain = explainWith<FishWords>,
        .example = {.cells = "8.5.7.1.fg..8.f..e6...4.9hg.fa..g..h.5h3..7f2.376h.5.1e...f8b.31.6..."
                             "h.43h.7..6.i"},
    };
}

TechniqueWords wordsOf(For<Technique::FinnedJellyfish>)
{
    return {
        .name = Catalogue::tr("Finned jellyfish"),
        .summary = Catalogue::tr(
            "A jellyfish with extra places still clears the cells that see all of those places."),
        .idea = Catalogue::tr(
            "Four rows would keep a digit within four columns, but for extra places in one box: "
            "the fin. Either the fin holds the digit, or the four rows use up all four columns.\nA "
            "cell of those columns in the fin’s box loses the digit either way."),
        .howToSpot = Catalogue::tr("When a jellyfish is spoilt by a few places, see whether they "
                                   "all lie in a box that one of the four columns runs through."),
        .explain = explainWith<FishWords>,
        .example = {.cells = "...1.f.4..d7e.31...6..24.5391..5..3..8.....2.......4.....c4.....28..."
                             "3..53..68.1.",
                    .ruledOut = "547 647 657 777 797"},
    };
}

} // namespace nonet
