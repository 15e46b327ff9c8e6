#include "core/explain/chains/page_writer.h"
#include "core/explain/technique_words.h"
#include "core/logic/chains/techniques.h"

#include <map>

namespace nonet {
namespace {

/// The two colours are called side A and side B, and are drawn solid and ringed.
class TwoColourWords : PageWriter {
    Q_DECLARE_TR_FUNCTIONS(TwoColourWords)

public:
    using PageWriter::PageWriter;

    Explanation tellAll()
    {
        collectMembers();
        introduce();
        for (std::size_t index = 1; index < members_.size(); ++index) {
            showMembers(index + 1, 1);
            tellMember(members_[index]);
        }

        showMembers(members_.size(), 0);
        if (evidence().form == chains::colourClashes)
            concludeClash();
        else
            concludeTrapped();
        markResult();
        return finish();
    }

private:
    struct Member {
        Cell cell{};
        bool onSideA = true;
        /// The earlier cell that it is linked to.
        Cell parent{};
        std::optional<HouseId> house;
    };

    bool isPair() const { return step().technique == Technique::RemotePair; }
    static QString side(bool isA) { return isA ? tr("<g>side A</g>") : tr("<b>side B</b>"); }

    void collectMembers()
    {
        const std::vector<Link>& links = step().reasoning.links;
        for (const Link& link : links) {
            const Cell cell = link.claim.cells.front();
            if (link.rule == LinkReason::Supposed) {
                members_.push_back({cell, true, cell});
            } else if (link.rule != LinkReason::LastDigit) {
                const bool onSideA = isPair() ? !members_.back().onSideA : link.claim.holds;
                members_.push_back(
                    {cell, onSideA, links[link.causes.front()].claim.cells.front(), link.house});
            }
        }
    }

    std::vector<Cell> cellsOnSide(bool isA) const
    {
        std::vector<Cell> cells;
        for (const Member& member : members_) {
            if (member.onSideA == isA)
                cells.push_back(member.cell);
        }
        return cells;
    }

    /// Shows the first so many. While they are being walked, only the last link is strong.
    void showMembers(std::size_t count, int depth)
    {
        startPage(depth);
        if (const Member& last = members_[count - 1]; depth > 0 && last.house) {
            tint(std::array{*last.house}, Tone::Context);
            markWhyOnly(std::array{*last.house}, digit());
        }
        for (const Member& member : std::span(members_).first(count)) {
            const Tone tone = member.onSideA ? Tone::Pattern : Tone::Other;
            const std::array cell{member.cell};
            badge(cell, evidence().digits, tone, member.onSideA ? Style::Solid : Style::Ring);
            if (isPair())
                showCandidates(cell);
            if (member.cell == member.parent)
                continue;
            arrow({member.parent, digit()}, {member.cell, digit()}, tone);
            page().marks.arrows.back().faint = depth > 0 && &member != &members_[count - 1];
        }
    }

    void introduce()
    {
        const Cell root = members_.front().cell;
        const QString count = spelt(members_.size());
        showMembers(members_.size(), 0);
        if (isPair()) {
            nudgeNear(tr("Follow the cells that can only be %1, starting in <g>%2</g>.")
                          .arg(Names::anyOf(evidence().digits)),
                      root);
            tell(tr("These %1 cells can each only be %2. Each must differ from the next, so the "
                    "two digits take turns along the chain.")
                     .arg(count, Names::anyOf(evidence().digits)));
        } else {
            nudgeNear(tr("Follow the %1 from <g>%2</g>, through every row, column or box that has "
                         "just two places for one.")
                          .arg(symbols()),
                      root);
            tell(tr("Where a row, column or box has just two places left for %1, exactly one of "
                    "them is right. Such pairs link %2 cells here.")
                     .arg(aDigit(), count));
        }
        tell(tr("Put neighbours on opposite sides, starting with %1 on %2.")
                 .arg(names().cell(root), side(true)));
    }

    void tellMember(const Member& member)
    {
        const QString cell = names().cell(member.cell);
        const QString parent = names().cell(member.parent);
        if (isPair()) {
            tell((meetByClue(std::array{member.cell}, std::array{member.parent})
                      ? tr("%1 is also %2. Because of %3 it must differ from %4, so it takes the "
                           "other digit and goes on %5.")
                      : tr("%1 is also %2. It shares %3 with %4, so it takes the other digit and "
                           "goes on "
                           "%5."))
                     .arg(cell, Names::anyOf(evidence().digits),
                          sharedBy(member.cell, member.parent), parent, side(member.onSideA)));
            return;
        }
        tell(tr("%1 has only two places for %2. One is %3, on %4. So the other, %5, goes on %6.")
                 .arg(names().house(*member.house), aDigit(), parent, side(!member.onSideA), cell,
                      side(member.onSideA)));
    }

    void tellBothWays()
    {
        if (isPair()) {
            tell(tr("The digits take turns, so all the cells of one side are %1, and all those of "
                    "the other are %2.")
                     .arg(symbols(), several(evidence().digits.last())));
        } else {
            tell(tr("Each pair has one right and one wrong. So the %1 are either in all the cells "
                    "of %2, or in all those of %3.")
                     .arg(symbols(), side(true), side(false)));
        }
    }

    Cell firstSeenFrom(Cell cell, bool onSideA) const
    {
        return (CellSet(cellsOnSide(onSideA)) & shape().peers(cell)).first();
    }

    void concludeClash()
    {
        const Cell root = members_.front().cell;
        const Cell twin = firstSeenFrom(root, true);
        frame(root, Tone::Wrong);
        frame(twin, Tone::Wrong);
        tellBothWays();
        say((meetByClue(std::array{root}, std::array{twin})
                 ? tr("But %1 has two cells that must differ because of %2: %3.")
                 : tr("But %1 has two cells in %2: %3."))
                .arg(side(true), sharedBy(root, twin), names().cells(std::array{root, twin})));
        tell(tr("They cannot both be %1, so %2 is the side without. There is <r>no %3</r> at %4.")
                 .arg(aDigit(), side(true), symbol(), names().cells(victims())));
    }

    void concludeTrapped()
    {
        tellBothWays();
        for (Marks::Arrow& arrow : page().marks.arrows)
            arrow.faint = true;
        std::map<std::array<Cell, 2>, std::vector<Cell>> victimsByEnds;
        for (const Cell victim : victims())
            victimsByEnds[{firstSeenFrom(victim, true), firstSeenFrom(victim, false)}].push_back(
                victim);
        for (const auto& [ends, cells] : victimsByEnds) {
            frame(ends[0], Tone::Pattern);
            frame(ends[1], Tone::Other);
            strike(cells, evidence().digits);
            tell((isPair() ? tr("So <g>%1</g> and <b>%2</b> hold %3, in some order.")
                           : tr("Either way, <g>%1</g> or <b>%2</b> is %3."))
                     .arg(names().cell(ends[0]), names().cell(ends[1]),
                          isPair() ? Names::allOf(evidence().digits) : aDigit()));
            for (const QString& ruling : rulingsFrom(ends, cells, evidence().digits))
                tell(ruling);
        }
    }

    std::vector<Member> members_;
};

} // namespace

TechniqueWords wordsOf(For<Technique::RemotePair>)
{
    return {
        .name = Catalogue::tr("Remote pair"),
        .summary = Catalogue::tr(
            "Cells with the same two candidates alternate along a chain, so its ends use up both."),
        .idea = Catalogue::tr(
            "Take a string of cells that all have the same two digits left, each sharing a row, "
            "column or box with the next. Neighbours must differ, so the digits <g>take turns</g> "
            "along it.\nThe first and fourth cells hold one digit each, though you cannot tell "
            "which. A cell that shares a row, column or box with both <r>can be neither</r>."),
        .howToSpot = Catalogue::tr(
            "Look for the same two notes in four or more cells. Step from "
            "one to the next, saying “odd, even, odd, even”, and check the "
            "cells that share a row, column or box with both an odd one and an even one."),
        .explain = explainWith<TwoColourWords>,
        .example = {.cells = ".5...4.b....6.b8de.2478ea..ah9ed.2..24.1.6eihe.6hb9d.1....586a..f..."
                             "a.e..152f.9h4",
                    .ruledOut = "117 133 137 497 727 813 833 853"},
    };
}

TechniqueWords wordsOf(For<Technique::SimpleColouring>)
{
    return {
        .name = Catalogue::tr("Simple colouring"),
        .summary = Catalogue::tr(
            "The linked places of a digit fall into two colours, of which exactly one is true."),
        .idea = Catalogue::tr(
            "When a digit has just two places in a row, column or box, exactly one of them is "
            "right. Such pairs join up, and their cells fall into <g>side A</g> and <b>side B</b>. "
            "One side has the digit everywhere, the other nowhere.\nA cell that shares a row, "
            "column or box with a cell of each side "
            "<r>cannot have it</r>. And if two cells of one side share a row, column or box, that "
            "whole side is wrong."),
        .howToSpot =
            Catalogue::tr("Pick a digit and colour one end of such a pair, then give the other end "
                          "a second colour. Go on through every pair that you meet, then look for "
                          "a clash, or for an uncoloured cell between the colours."),
        .explain = explainWith<TwoColourWords>,
        .example = {.cells = "c..b....4..h.4.327bd..83.6.g2d63.5i.6h.d.ibg3.c9.72.4fh7f12edci453.9."
                             "fab9abcfdg..",
                    .ruledOut = "345"},
    };
}

} // namespace nonet
