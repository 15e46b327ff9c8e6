#include "core/explain/exotic/argument_writer.h"
#include "core/explain/technique_words.h"
#include "core/logic/exotic/colour_tree.h"
#include "core/logic/exotic/techniques.h"

#include <map>

namespace nonet {
namespace {

/// Sorts the candidates of a colouring into sides, a pair to a page.
class SideWords : public ArgumentWriter {
    Q_DECLARE_TR_FUNCTIONS(SideWords)

public:
    using ArgumentWriter::ArgumentWriter;

protected:
    int linkCount() const { return static_cast<int>(step().reasoning.links.size()); }
    const Link& link(int index) const { return step().reasoning.links[index]; }
    Candidate member(int index) const { return exotic::candidateOf(link(index)); }
    QString cellName(int index) const { return names().cell(member(index).cell); }
    /// Where the second colouring starts, if there is one.
    int secondRoot() const
    {
        int index = 1;
        while (index < linkCount() && !link(index).causes.empty())
            ++index;
        return index;
    }
    int sideOf(int index) const
    {
        return (index < secondRoot() ? 0 : 2) + (link(index).claim.holds ? 0 : 1);
    }

    /// Shows the first so many. While they are being walked, only the last pair is strong.
    void showMembers(int count, int depth = 0)
    {
        startPage(depth);
        if (const std::optional<HouseId> house = link(count - 1).house; depth > 0 && house) {
            tint(std::array{*house}, Tone::Context);
            markWhyOnly(std::array{*house}, member(count - 1).digit);
        }
        for (int index = 0; index < count; ++index) {
            const Candidate own = member(index);
            const Tone tone = sideTone(sideOf(index));
            badge(std::array{own.cell}, {own.digit}, tone,
                  link(index).claim.holds ? Style::Solid : Style::Ring);
            if (link(index).causes.empty())
                continue;
            if (!link(index).house)
                showCandidates(std::array{own.cell});
            arrow(member(link(index).causes.front()), own, tone);
            page().marks.arrows.back().faint = depth > 0 && index + 1 < count;
        }
    }

    void tellPairs(int first, int end)
    {
        for (int index = first; index < end; ++index) {
            const int parent = link(index).causes.front();
            const Digit own = member(index).digit;
            showMembers(index + 1, 1);
            if (const std::optional<HouseId> house = link(index).house) {
                tell(tr("%1 has only two places for %2. The one at %3 is on %4, so the one at %5 "
                        "goes on %6.")
                         .arg(names().house(*house), Names::aDigit(own), cellName(parent),
                              sideName(sideOf(parent)), cellName(index), sideName(sideOf(index))));
            } else {
                const Digit other = member(parent).digit;
                tell(tr("%1 can only be %2. Its %3 is on %4, so its %5 goes on %6.")
                         .arg(cellName(index), Names::anyOf({own, other}), Names::digit(other),
                              sideName(sideOf(parent)), Names::digit(own),
                              sideName(sideOf(index))));
            }
        }
    }

    void tellIfRight(int index)
    {
        tell(
            tr("If %1 is right, %2 is %3.")
                .arg(sideName(sideOf(index)), cellName(index), Names::aDigit(member(index).digit)));
    }
};

class MultiColourWords : SideWords {
    Q_DECLARE_TR_FUNCTIONS(MultiColourWords)

public:
    using SideWords::SideWords;

    Explanation tellAll()
    {
        const int second = secondRoot();
        nudgeNear(tr("Follow the %1 from <g>%2</g>, through every row, column or box that has just "
                     "two places for one. Then find a second such trail that clashes with it.")
                      .arg(symbols()),
                  member(0).cell);
        showMembers(second);
        tell(tr("Where %1 has just two places left, exactly one of them is right. Put the two on "
                "opposite sides, starting with %2 on %3.")
                 .arg(aDigit(), cellName(0), sideName(0)));
        tellPairs(1, second);
        showMembers(linkCount());
        tell(tr("Now sort a second set of such pairs in the same way, starting with %1 on %2.")
                 .arg(cellName(second), sideName(2)));
        tellPairs(second + 1, linkCount());

        const Cell one = member(0).cell;
        const Cell other = member(second).cell;
        showMembers(linkCount());
        arrow(member(0), member(second), Tone::Wrong, true);
        tell(tr("Each pair has one right and one wrong. So the %5 are either in all the cells of "
                "%1, or in all those of %2. The same goes for %3 and %4.")
                 .arg(sideName(0), sideName(1), sideName(2), sideName(3), symbols()));
        tell(tr("But %5 on %1 and %6 on %2 must differ, because of %4. Those two sides cannot "
                "both have the %3.")
                 .arg(sideName(0), sideName(2), symbols(), sharedBy(one, other), cellName(0),
                      cellName(second)));

        showMembers(linkCount());
        const std::vector<Cell>& ends = group(0).cells;
        tell(tr("So %1 or %2 has the %3. That puts %4 at %5 or at %6.")
                 .arg(sideName(1), sideName(3), symbols(), aDigit(), names().cell(ends[0]),
                      names().cell(ends[1])));
        ruleOutFrom(ends, digit());
        return finish();
    }
};

class MedusaWords : SideWords {
    Q_DECLARE_TR_FUNCTIONS(MedusaWords)

public:
    using SideWords::SideWords;

    Explanation tellAll()
    {
        const QString first = Names::digit(member(0).digit);
        nudgeNear(tr("Start from the %1 in <g>%2</g>. Follow every either-or: a digit with two "
                     "places left, or a cell with two digits left.")
                      .arg(several(member(0).digit)),
                  member(0).cell);
        showMembers(linkCount());
        tell(tr("Where a digit has just two places left, or a cell just two digits, exactly one of "
                "the two is right."));
        tell(
            tr("Put the two of each such pair on opposite sides, starting with the %1 at %2 on %3.")
                .arg(first, cellName(0), sideName(0)));
        tellPairs(1, linkCount());

        showMembers(linkCount());
        tell(tr("Every pair has one right and one wrong, so one side is all right and the other "
                "all wrong."));
        switch (static_cast<exotic::MedusaForm>(evidence().form)) {
        case exotic::MedusaForm::Trap:
            tellTrap();
            break;
        case exotic::MedusaForm::Clash:
            tellClash();
            break;
        case exotic::MedusaForm::EmptyCell:
            tellEmptyCell();
            break;
        }
        markResult();
        return finish();
    }

private:
    void tellTrap()
    {
        const Candidate first = member(0);
        const Candidate last = member(linkCount() - 1);
        tellIfRight(0);
        tellIfRight(linkCount() - 1);
        if (first.digit == last.digit) {
            ruleOutFrom(std::array{first.cell, last.cell}, first.digit);
        } else if (first.cell == last.cell) {
            tellLosses(std::array{first.cell});
        } else {
            for (const auto& [own, other] : {std::pair(first, last), std::pair(last, first)}) {
                if (!lostIn(own.cell).has(other.digit))
                    continue;
                tell(tr("So %1 is either %2, or blocked through %4 by the %3 at %6. Either way it "
                        "<r>cannot be %5</r>.")
                         .arg(names().cell(own.cell), Names::aDigit(own.digit),
                              Names::digit(other.digit), sharedBy(own.cell, other.cell),
                              Names::aDigit(other.digit), names().cell(other.cell)));
                strike(std::array{own.cell}, {other.digit});
            }
        }
    }

    void tellClash()
    {
        const Candidate first = member(0);
        const Candidate last = member(linkCount() - 1);
        frame(first.cell, Tone::Wrong);
        frame(last.cell, Tone::Wrong);
        if (first.cell == last.cell) {
            tell(tr("But %1 would put both %2 at %3.")
                     .arg(sideName(0), Names::allOf({first.digit, last.digit}), cellName(0)));
        } else {
            tell(tr("But %1 would put %2 in two cells, %3, which must differ because of %4.")
                     .arg(sideName(0), Names::aDigit(first.digit),
                          names().cells(std::array{first.cell, last.cell}),
                          sharedBy(first.cell, last.cell)));
        }
        tellWrongSide();
    }

    void tellEmptyCell()
    {
        const Cell cell = group(0).cells.front();
        frame(cell, Tone::Wrong);
        showCandidates(group(0).cells);
        tell(tr("%1 can only be %2. Suppose that %3 is right.")
                 .arg(names().cell(cell), oneOrAnyOf(group(0).digits), sideName(0)));
        for (const Digit each : group(0).digits) {
            int index = 0;
            while (sideOf(index) != 0 || member(index).digit != each
                   || !shape().sees(member(index).cell, cell))
                ++index;
            tell(tr("Its %1 at %2 blocks that cell through %3.")
                     .arg(Names::digit(each), cellName(index), sharedBy(cell, member(index).cell)));
            arrow(member(index), {cell, each}, Tone::Wrong, true);
        }
        tell(tr("That leaves the cell with no digit at all."));
        tellWrongSide();
    }

    void tellWrongSide()
    {
        showMembers(linkCount());
        tell(tr("So %1 is the wrong one, and all of it goes.").arg(sideName(0)));
        std::map<Digit, std::vector<Cell>> cellsByDigit;
        for (const Candidate removed : step().removed)
            cellsByDigit[removed.digit].push_back(removed.cell);
        for (const auto& [lost, cells] : cellsByDigit) {
            tell(tr("%1 <r>cannot be %2</r>.", nullptr, static_cast<int>(cells.size()))
                     .arg(names().cells(cells), Names::aDigit(lost)));
            strike(cells, {lost});
        }
    }
};

} // namespace

TechniqueWords wordsOf(For<Technique::MultiColouring>)
{
    return {
        .name = Catalogue::tr("Multi-colouring"),
        .summary = Catalogue::tr("Two colourings of one digit have colours that clash, so one of "
                                 "their opposite colours is true."),
        .idea = Catalogue::tr(
            "When a digit has just two places in a row, column or box, exactly one of them is "
            "right. Such pairs join up into <g>side A</g> and <b>side B</b>, of which one has the "
            "digit everywhere. Other pairs may form a second set, with <v>side C</v> and <a>side "
            "D</a>.\nIf a cell of side A shares a row, column or box with a cell of side C, they "
            "cannot both be right. So side B or side D is, and a cell that shares a row, column or "
            "box with a cell of each <r>cannot have the digit</r>."),
        .howToSpot = Catalogue::tr(
            "When simple colouring of a digit gives nothing, colour its other pairs with two new "
            "colours. Look for two cells of different sets in one row, column or box, and then for "
            "a cell that lies between their opposite colours."),
        .explain = explainWith<MultiColourWords>,
        .example = {.cells = ".237..1..7..5....68f..24...1...g26.337b...84..9f......6......7......"
                             "g5....g..39..",
                    .ruledOut = "199 259 283 349 448 644 695 721 882 982"},
    };
}

TechniqueWords wordsOf(For<Technique::Medusa>)
{
    return {
        .name = Catalogue::tr("3D Medusa"),
        .summary = Catalogue::tr("Linked candidates of several digits fall into two colours, of "
                                 "which exactly one is true."),
        .idea = Catalogue::tr(
            "When a digit has just two places in a row, column or box, exactly one of them is "
            "right. The same goes for a cell with just two digits. Such pairs join up across "
            "digits, and fall into <g>side A</g> and <b>side B</b>. One side is all right, and the "
            "other all wrong.\nA note that either side would rule out <r>can go</r>. And a side "
            "that would break a rule, or leave a cell with no digit, is the wrong one."),
        .howToSpot = Catalogue::tr(
            "Colour one digit as in simple colouring. Whenever you reach a cell with two notes, "
            "give its other note the opposite colour, and go on with that digit too. Then check "
            "each side for a clash, and each plain note against both sides."),
        .explain = explainWith<MedusaWords>,
        .example = {.cells = ".4c...7..2.f417...8..iecbd6..9....f36c...i..2..2.3fi7....2.58..."
                             "bhc716....5.9..27",
                    .ruledOut = "111 188 198 414 448 458 548 648 714 794 914"},
    };
}

} // namespace nonet
