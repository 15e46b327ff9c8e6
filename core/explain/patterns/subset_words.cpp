#include "core/explain/patterns/narrator.h"
#include "core/explain/technique_words.h"

namespace nonet {
namespace {

class SubsetWords : Narrator {
    Q_DECLARE_TR_FUNCTIONS(SubsetWords)

public:
    using Narrator::Narrator;

    Explanation tellNaked()
    {
        const std::span firstHouse = std::span(evidence().baseHouses).first(1);
        nudge(tr("Compare the cells of <g>%1</g> that have few digits left.")
                  .arg(names().houses(firstHouse)),
              firstHouse);
        tint(evidence().baseHouses, Tone::Context);
        tintCells(cells(), Tone::Pattern);
        markSubset();

        say(bySize({tr("Two cells can only be <g>%1</g>: %2."),
                    tr("Three cells can only be <g>%1</g>: %2."),
                    tr("Four cells can only be <g>%1</g>: %2.")})
                .arg(Names::anyOf(evidence().digits), names().cells(cells())));
        newParagraph();
        say(bySize({tr("Both are in <a>%1</a>, so they differ and use up both digits."),
                    tr("All are in <a>%1</a>, so they differ and use up all three digits."),
                    tr("All are in <a>%1</a>, so they differ and use up all four digits.")})
                .arg(names().houses(evidence().baseHouses)));
        say(tr("That leaves none for %1, which <r>cannot be %2</r>.", nullptr, victimCount())
                .arg(names().cells(victims()), lostDigits()));
        markResult();
        return finish();
    }

    Explanation tellHidden()
    {
        const HouseId base = evidence().baseHouses.front();
        nudge(tr("Compare the digits that have few places left in <g>%1</g>.")
                  .arg(names().house(base)),
              evidence().baseHouses);
        tint(evidence().baseHouses, Tone::Pattern);
        for (const Digit each : evidence().digits)
            markBlocking(base, each, cells());
        markSubset();

        say(bySize({tr("%1 needs %2, and they fit in only <g>two cells</g>: %3."),
                    tr("%1 needs %2, and they fit in only <g>three cells</g>: %3."),
                    tr("%1 needs %2, and they fit in only <g>four cells</g>: %3.")})
                .arg(names().house(base), Names::allOf(evidence().digits),
                     names().cellsIn(base, cells())));
        newParagraph();
        say(bySize({tr("Two digits fill two cells, and leave no room for any other."),
                    tr("Three digits fill three cells, and leave no room for any other."),
                    tr("Four digits fill four cells, and leave no room for any other.")}));
        conclude();
        return finish();
    }

private:
    const std::vector<Cell>& cells() const { return evidence().groups.front().cells; }

    QString bySize(const std::array<QString, 3>& sentences) const
    {
        return sentences[cells().size() - 2];
    }

    void markSubset()
    {
        showCandidates(cells());
        badge(cells(), evidence().digits, Tone::Pattern);
    }
};

} // namespace

TechniqueWords wordsOf(For<Technique::NakedPair>)
{
    return {
        .name = Catalogue::tr("Naked pair"),
        .summary =
            Catalogue::tr("Two cells can hold only the same two digits, and so use them up."),
        .idea = Catalogue::tr("If two cells of a row, column or box can only be the same two "
                              "digits, then one takes the first and the other takes the second. "
                              "Both digits are used up, so no other cell there can have either."),
        .howToSpot = Catalogue::tr("Look for two cells whose notes are the same two digits, and "
                                   "that share a row, column or box."),
        .explain = explainWith<SubsetWords, &SubsetWords::tellNaked>,
        .example = {.cells = "2574f9hc1...7eh.6b8f.1cb5g...2375.8..g....b.c.3..2..5g.2........h.ba."
                             "74..16.9.cb."},
    };
}

TechniqueWords wordsOf(For<Technique::HiddenPair>)
{
    return {
        .name = Catalogue::tr("Hidden pair"),
        .summary = Catalogue::tr("Two digits fit in only the same two cells, and so fill them."),
        .idea = Catalogue::tr(
            "If two digits fit in only the same two cells of a row, column or box, they must fill "
            "those cells. Nothing else can go there, whatever else the cells seemed to allow."),
        .howToSpot = Catalogue::tr("Whenever a digit has just two places in a box or a line, note "
                                   "them. A second digit with the same two places makes the pair."),
        .explain = explainWith<SubsetWords, &SubsetWords::tellHidden>,
        .example = {.cells = ".g2.3e...9......75.1e7.8..62e7..3f.8.6i.g.e2.1..5..9.75b.4.9g6.74...."
                             ".e9.i..5g4.b"},
    };
}

TechniqueWords wordsOf(For<Technique::NakedTriple>)
{
    return {
        .name = Catalogue::tr("Naked triple"),
        .summary =
            Catalogue::tr("Three cells have only three digits between them, and so use them up."),
        .idea = Catalogue::tr(
            "If three cells of a row, column or box have only three digits between them, they use "
            "up all three. No other cell there can have any of them.\nA cell need not allow all "
            "three: 1-2, 2-3 and 1-3 make a triple."),
        .howToSpot = Catalogue::tr(
            "Start from a cell with two or three notes, and look along its line or round its box "
            "for two more that bring the total to no more than three digits."),
        .explain = explainWith<SubsetWords, &SubsetWords::tellNaked>,
        .example = {.cells = "139.4.f...4....5a..e..1.4..f8.ge129.5ia.8.g.6.729f.a5hg.8.3.i.e..5..."
                             "c7..b..7.861"},
    };
}

TechniqueWords wordsOf(For<Technique::HiddenTriple>)
{
    return {
        .name = Catalogue::tr("Hidden triple"),
        .summary =
            Catalogue::tr("Three digits have only three cells between them, and so fill them."),
        .idea = Catalogue::tr(
            "If three digits fit in only the same three cells of a row, column or box, they must "
            "fill those cells, and nothing else can go there.\nA digit need not fit in all three."),
        .howToSpot = Catalogue::tr(
            "In a line or box with many empty cells, list the digits that have only two or three "
            "places, and look for three that stay within the same three cells."),
        .explain = explainWith<SubsetWords, &SubsetWords::tellHidden>,
        .example = {.cells = "..893.g..3...5g1.2g.5..69c..72...c.6....g.b..1.....47...75.c8..9.3.2."
                             "e.7..ag496bc",
                    .ruledOut = "828"},
    };
}

TechniqueWords wordsOf(For<Technique::NakedQuad>)
{
    return {
        .name = Catalogue::tr("Naked quad"),
        .summary =
            Catalogue::tr("Four cells have only four digits between them, and so use them up."),
        .idea =
            Catalogue::tr("If four cells of a row, column or box have only four digits between "
                          "them, they use up all four. No other cell there can have any of them."),
        .howToSpot = Catalogue::tr(
            "In a line or box that is almost empty, pick out the cells with the fewest notes, and "
            "see whether four of them draw on the same four digits."),
        .explain = explainWith<SubsetWords, &SubsetWords::tellNaked>,
        .example = {.cells = ".2.....7.37.b..4...a.h7.263...92..4.........b2.17469..1..4.239....5.."
                             "1b...b.9..8."},
    };
}

TechniqueWords wordsOf(For<Technique::HiddenQuad>)
{
    return {
        .name = Catalogue::tr("Hidden quad"),
        .summary =
            Catalogue::tr("Four digits have only four cells between them, and so fill them."),
        .idea = Catalogue::tr("If four digits fit in only the same four cells of a row, column or "
                              "box, they must fill those cells, and nothing else can go there."),
        .howToSpot = Catalogue::tr(
            "It is rare. In a line or box that is empty, look for four digits that are all blocked "
            "from the same cells, often by one well-filled box or line."),
        .explain = explainWith<SubsetWords, &SubsetWords::tellHidden>,
        .example = {.cells = "cb8..15.7gif.2e..3a54.7...9edb....91i37.....h86a...3..f.e.82i.d4.95.."
                             "8..2h3..9...",
                    .ruledOut = "544 554 644 654 886 976 986"},
    };
}

} // namespace nonet
