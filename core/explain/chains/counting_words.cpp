// The two techniques that count digits against cells, and have no links to walk.

#include "core/explain/chains/page_writer.h"
#include "core/explain/technique_words.h"
#include "core/logic/chains/aligned_exclusion.h"

#include <set>

namespace nonet {
namespace {

class SueDeCoqWords : PageWriter {
    Q_DECLARE_TR_FUNCTIONS(SueDeCoqWords)

public:
    using PageWriter::PageWriter;

    Explanation tellAll()
    {
        const std::array houses{*arm(0).house, *arm(1).house};
        nudge(tr("Count digits against cells where <g>%1</g> crosses <g>%2</g>.")
                  .arg(names().house(houses[1]), names().house(houses[0])),
              houses);
        const std::vector<Cell> all = (cellsOn(0) | cellsOn(1)).toVector();
        const QString count = spelt(all.size());
        const Digits twice = (arm(0).digits & arm(1).digits) - crossing().digits;

        showPattern();
        tell(tr("Take these %1 cells, in and around the crossing of %2 and %3: %4.")
                 .arg(count, names().house(houses[1]), names().house(houses[0]),
                      names().cells(all)));
        tell(tr("Between them they can only use %1.")
                 .arg(Names::allOf(arm(0).digits | arm(1).digits)));

        showPattern();
        tellOnlyOnce(0, arm(0).digits - twice);
        tellOnlyOnce(1, arm(1).digits - arm(0).digits);
        if (!twice.empty()) {
            tell(tr("The %1 can come twice: once in %2, and once in %3.", nullptr, twice.count())
                     .arg(Names::allOf(twice), names().house(houses[0]), names().house(houses[1])));
        }
        tell(
            twice.empty()
                ? tr("So no digit can come twice in these %1 cells, and they need %1 different "
                     "digits. "
                     "They have only %1 to choose from, so <g>every one is used</g>.")
                      .arg(count)
                : tr("Even with those repeats, there are only just enough digits for the %1 cells. "
                     "So <g>every one is used</g>, as often as it can be.")
                      .arg(count));

        showPattern();
        concludeIn(0);
        concludeIn(1);
        markResult();
        return finish();
    }

private:
    const Group& crossing() const { return evidence().groups[0]; }
    const Group& arm(int side) const { return evidence().groups[1 + side]; }
    CellSet cellsOn(int side) const { return CellSet(crossing().cells) | CellSet(arm(side).cells); }
    static Tone toneOn(int side) { return side == 0 ? Tone::Other : Tone::Third; }

    QString houseOn(int side) const
    {
        return (side == 0 ? QStringLiteral("<b>%1</b>") : QStringLiteral("<v>%1</v>"))
            .arg(names().house(*arm(side).house));
    }

    void showPattern()
    {
        startPage();
        tintCells(crossing().cells, Tone::Pattern);
        showCandidates(crossing().cells);
        for (const int side : {0, 1}) {
            tintCells(arm(side).cells, toneOn(side));
            showCandidates(arm(side).cells);
        }
    }

    void tellOnlyOnce(int side, Digits digits)
    {
        badge(cellsOn(side).toVector(), digits, toneOn(side),
              side == 0 ? Style::Solid : Style::Ring);
        tell((digits.isSingle()
                  ? tr("In these cells, the %1 fits only within %2, so it comes at most once.")
                  : tr("In these cells, %1 fit only within %2, so each comes at most once."))
                 .arg(Names::allOf(digits), houseOn(side)));
    }

    void concludeIn(int side)
    {
        const CellSet rest = shape().house(*arm(side).house).set - cellsOn(side);
        for (const Digit digit : arm(side).digits) {
            const std::vector<Cell> cells = (rest & position().places(digit)).toVector();
            std::vector<Cell> lost;
            std::ranges::copy_if(cells, std::back_inserter(lost), [&](Cell cell) {
                return std::ranges::count(step().removed, Candidate{cell, digit}) > 0;
            });
            if (lost.empty())
                continue;
            tell(tr("These cells use the %2, and their places for it all lie in %1. So %3, also "
                    "there, <r>cannot be %4</r>.",
                    nullptr, static_cast<int>(lost.size()))
                     .arg(houseOn(side), Names::digit(digit), names().cells(lost),
                          Names::aDigit(digit)));
            badge(cellsOn(side).toVector(), {digit}, toneOn(side));
            strike(lost, {digit});
        }
    }
};

class AlignedExclusionWords : PageWriter {
    Q_DECLARE_TR_FUNCTIONS(AlignedExclusionWords)

public:
    using PageWriter::PageWriter;

    Explanation tellAll()
    {
        const std::vector<chains::Filling> fillings = chains::fillingsOf(step(), position());
        const Cell first = aligned().front();
        setGroups(groups().subspan(1));
        nudgeNear(tr("Try %1 in <g>%2</g>. See what a cell nearby could then be, and what the two "
                     "would leave for their neighbours.")
                      .arg(lostDigits()),
                  first);
        setTitle(aligned().size() == 2 ? tr("Aligned pair exclusion")
                                       : tr("Aligned triple exclusion"));

        showAligned(0);
        badge(std::array{first}, {step().removed.front().digit}, Tone::Pattern);
        tell(tr("Suppose %1 <g>is %2</g>.").arg(names().cell(first), lostDigits()));
        for (const Cell other : std::span(aligned()).subspan(1))
            tellChoices(other);
        tell(tr("We will see that each way to go on leaves some cells nearby short of digits."));

        for (const chains::Filling& filling : fillings)
            tellFilling(filling);

        showAligned(0);
        tell(tr("With %1 at %2, nothing works at %3.")
                 .arg(lostDigits(), names().cell(first),
                      names().cells(std::span(aligned()).subspan(1))));
        conclude();
        return finish();
    }

private:
    const std::vector<Cell>& aligned() const { return evidence().groups.front().cells; }

    void showAligned(int depth, std::optional<int> onTop = {})
    {
        startPage(depth);
        markGroups(onTop);
        showCandidates(aligned());
        for (const Cell cell : aligned())
            frame(cell, Tone::Pattern);
    }

    void tellChoices(Cell cell)
    {
        const Digit supposed = step().removed.front().digit;
        const Digits digits = position().candidates(cell);
        if (digits.has(supposed) && shape().sees(cell, aligned().front())) {
            say((meetByClue(std::array{cell}, std::array{aligned().front()})
                     ? tr("Because of %2, that %4 blocks %1, which can then only be %3.")
                     : tr("That %4 is in %2, so %1 can then only be %3."))
                    .arg(names().cell(cell), sharedBy(cell, aligned().front()),
                         oneOrAnyOf(digits.without(supposed)), Names::digit(supposed)));
        } else {
            say(tr("%1 can only be %2.").arg(names().cell(cell), Names::anyOf(digits)));
        }
    }

    void tellFilling(const chains::Filling& filling)
    {
        const Group& group = evidence().groups[filling.set];
        showAligned(1, filling.set - 1);
        QStringList tried;
        std::vector<std::pair<QString, Digits>> lossesByWay;
        Digits left = group.digits;
        for (std::size_t i = 0; i < aligned().size(); ++i) {
            const std::array cell{aligned()[i]};
            const Digit digit = filling.digits[i];
            badge(cell, {digit}, Tone::Pattern);
            if (i > 0)
                tried << tr("<g>%1</g> at %2").arg(Names::aDigit(digit), names().cells(cell));
            if (!left.has(digit))
                continue;
            left.remove(digit);
            const std::vector<Cell> places = placesInGroup(group, digit);
            const QString way = housesBetween(places, cell);
            auto same = std::ranges::find(lossesByWay, way, &std::pair<QString, Digits>::first);
            if (same == lossesByWay.end())
                same = lossesByWay.insert(same, {way, {}});
            same->second.add(digit);
            badge(places, {digit}, Tone::Other, Style::Ring);
            arrow({cell.front(), digit}, {places.front(), digit}, Tone::Other, true);
        }

        QStringList losses;
        for (const auto& [way, digits] : lossesByWay)
            losses << tr("the <b>%1</b> through %2").arg(Names::allOf(digits), way);
        tell(tr("Keeping that %2, try %1.")
                 .arg(Names::list(tried), Names::digit(filling.digits[0])));
        if (introduced_.insert(filling.set).second)
            tell(introduction(filling.set - 1));
        tell((group.cells.size() == 1
                  ? tr("%2 would lose %1, and have <r>no digit left</r>.")
                  : tr("%2 would lose %1, and have <r>fewer digits than cells</r>."))
                 .arg(Names::list(losses), groupName(filling.set - 1)));
    }

    std::set<int> introduced_;
};

} // namespace

TechniqueWords wordsOf(For<Technique::SueDeCoq>)
{
    return {
        .name = Catalogue::tr("Sue de Coq"),
        .summary = Catalogue::tr(
            "Cells where a box meets a line share out their digits with a group in each."),
        .idea = Catalogue::tr(
            "Take two or three cells where a line crosses a box, some more cells in the "
            "<v>line</v>, and some in the <b>box</b>. Suppose they have only as many digits as "
            "cells, and each digit keeps to the line or to the box.\nNo digit can then come twice, "
            "so all are used. The line’s digits <r>leave the rest of the line</r>, and the box’s "
            "digits the rest of the box."),
        .howToSpot = Catalogue::tr(
            "Look for two cells of a crossing with four digits between them. You need a cell in "
            "the line with just two of those, and a cell in the box with just the other two."),
        .explain = explainWith<SueDeCoqWords>,
        .example = {.cells = "i23.146..718..3.d.d6e..g..3.4..2e..6...4.9...2...7..5.6gb....9...."
                             "7df238..495b76a"},
    };
}

TechniqueWords wordsOf(For<Technique::AlignedExclusion>)
{
    return {
        .name = Catalogue::tr("Aligned exclusion"),
        .summary = Catalogue::tr("Every way to fill a few cells that uses some digit would leave "
                                 "another cell with nothing."),
        .idea = Catalogue::tr(
            "List the ways to fill two or three cells together. Cross out each way that would "
            "leave a neighbour of them all with no digit, or a group of such neighbours with too "
            "few.\nA digit that is in none of the remaining ways <r>is wrong</r>."),
        .howToSpot =
            Catalogue::tr("Look for two cells in the same line and box, with several two-note "
                          "cells in that line or box. Each of those forbids one pair of digits."),
        .explain = explainWith<AlignedExclusionWords>,
        .example = {.cells = "...g..i4e1e.4i.g8279dbh5cf123h..9.7d..e8.g.3ii71.4...h..9.78..65..i.."
                             "......6...i.",
                    .ruledOut = "113 556 576 771 833 861 871 933 952 971"},
    };
}

} // namespace nonet
