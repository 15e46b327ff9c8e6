#include "core/explain/patterns/narrator.h"
#include "core/explain/technique_words.h"
#include "core/logic/patterns/leftovers.h"

namespace nonet {
namespace {

class LeftoverWords : Narrator {
    Q_DECLARE_TR_FUNCTIONS(LeftoverWords)

public:
    using Narrator::Narrator;

    Explanation tellAll()
    {
        nudge(tr("Compare <g>%1</g> with the regions that lie mostly there.").arg(lines()),
              evidence().baseHouses);
        tellLaw();

        newPage();
        if (static_cast<LeftoverForm>(evidence().form) == LeftoverForm::Lacking)
            tellLacking();
        else
            tellNeeded();
        return finish();
    }

private:
    const std::vector<Cell>& source() const { return evidence().groups[0].cells; }
    const std::vector<Cell>& target() const { return evidence().groups[1].cells; }
    QString lines() const { return names().houses(evidence().baseHouses); }

    void tellLaw()
    {
        const QString regions = names().houses(evidence().coverHouses);
        const bool isOne = evidence().baseHouses.size() == 1;
        tint(evidence().baseHouses, Tone::Pattern);
        say((isOne ? tr("<g>%1</g> holds every digit once.")
                   : tr("<g>%1</g> each hold every digit once."))
                .arg(lines()));

        newPage();
        page().marks = {};
        tint(evidence().coverHouses, Tone::Third);
        say((isOne ? tr("So does <v>%1</v>.") : tr("So do <v>just as many regions</v>: %1."))
                .arg(regions));
        newParagraph();
        say(tr("The two areas therefore hold the same digits, equally often."));

        newPage();
        page().marks = {};
        tint(evidence().baseHouses, Tone::Pattern);
        tintCells(source(), Tone::Other);
        tintCells(target(), Tone::Context);
        showCandidates(source());
        showCandidates(target());
        say(tr("<g>Most cells</g> are in both areas. One has only <b>%1</b> to itself, and the "
               "other only <a>%2</a>.")
                .arg(names().cells(source()), names().cells(target())));
        newParagraph();
        say(tr("To keep the areas equal, <b>the first leftover</b> must hold the same digits as "
               "<a>the second</a>."));
    }

    void tellLacking()
    {
        say(tr("No cell of <b>the first leftover</b> is or can be %1, so no cell of <a>the "
               "second</a> can be either.")
                .arg(lostDigits()));
        newParagraph();
        conclude();
    }

    void tellNeeded()
    {
        const std::vector<Cell> places =
            (CellSet(target()) & position().places(digit())).toVector();
        const Cell holder = *std::ranges::find(
            source(), digit(), [&](Cell cell) { return position().values()[cell]; });
        badge(std::array{holder}, {digit()}, Tone::Other, Style::Ring);
        say(tr("The first leftover has <b>%1 at %2</b>, so the second needs one too.")
                .arg(aDigit(), names().cell(holder)));
        say(tr("It has room for it only at <g>%1</g>.").arg(names().cells(places)));
        newParagraph();
        if (step().placed.empty()) {
            badge(places, {digit()}, Tone::Pattern);
            concludeFrom(places);
        } else {
            say(tr("So that cell <g>must be %1</g>.").arg(aDigit()));
            markResult();
        }
    }
};

} // namespace

TechniqueWords wordsOf(For<Technique::LawOfLeftovers>)
{
    return {
        .name = Catalogue::tr("Law of leftovers"),
        .summary = Catalogue::tr("Where some regions nearly match some lines, the cells left over "
                                 "on each side hold the same digits."),
        .idea =
            Catalogue::tr("Two rows hold every digit twice, and so do two regions. If the regions "
                          "nearly match the rows, take away the cells that they share: the cells "
                          "left over on one side hold the same digits as those left over on the "
                          "other.\nThe same holds for any number of rows or columns."),
        .howToSpot = Catalogue::tr(
            "Draw a line across the board after a row or a column. Where regions cross it by only "
            "a few cells, compare the cells that poke out with the gaps that they leave."),
        .explain = explainWith<LeftoverWords>,
        .example = {.cells = ".....8..1..4...6..5..7.2..............76.........5..17.6...9......2.."
                             ".9..4.......",
                    .regions = "aaaabbcccaaabbbcccaadbbbbccdddeeefcfdddeeefffdgdeeefffgghhhhfiigggh"
                               "hhiiiggghhiiii"},
    };
}

} // namespace nonet
