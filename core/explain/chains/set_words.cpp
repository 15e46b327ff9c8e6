#include "core/explain/chains/link_walker.h"
#include "core/explain/technique_words.h"

namespace nonet {
namespace {

class LinkedSetWords : LinkWalker {
    Q_DECLARE_TR_FUNCTIONS(LinkedSetWords)

public:
    using LinkWalker::LinkWalker;

    Explanation tellAll()
    {
        if (step().reasoning.argument == Argument::Loop)
            tellDoublyJoined();
        else if (step().technique == Technique::DeathBlossom)
            tellBlossom();
        else
            tellChain();
        markResult();
        return finish();
    }

private:
    int groupCount() const { return static_cast<int>(groups().size()); }

    void showGroups()
    {
        startPage();
        markGroups();
    }

    void nudgeAtGroup()
    {
        const Group& largest = *std::ranges::max_element(
            groups(), {}, [](const Group& group) { return group.cells.size(); });
        if (largest.cells.size() == 1) {
            nudgeNear(tr("Follow the cells that have two digits left, starting in <g>%1</g>."),
                      largest.cells.front());
            return;
        }
        nudge(
            tr("Look in <g>%1</g> for %2 cells that have only %3 digits between them. What if they "
               "lost one of those?")
                .arg(names().house(*largest.house), spelt(largest.cells.size()),
                     spelt(largest.digits.count())),
            std::array{*largest.house});
    }

    /// Each has the board to itself, since they may overlap. One cell needs no introduction.
    void introduceGroups()
    {
        for (int index = 0; index < groupCount(); ++index) {
            if (groups()[index].cells.size() == 1)
                continue;
            startPage();
            markGroup(index);
            introduceGroup(index);
            tell(tr("%1 has just one digit to spare.").arg(groupName(index)));
        }
    }

    /// "a 4", or "4 and 5"
    QString heldDigits() const
    {
        return evidence().digits.isSingle() ? aDigit() : Names::allOf(evidence().digits);
    }

    void tellChain()
    {
        nudgeAtGroup();
        const int last = groupCount() - 1;
        const QString aJoint = anyDigitOf(links().front().claim);
        const QString held = Names::allOf(evidence().digits);
        introduceGroups();

        showLink(0, 0);
        tell(tr("We will see that %1 or %2 must hold <g>%3</g>.")
                 .arg(groupName(0), groupName(last), heldDigits()));
        const bool isOneCell = groups().front().cells.size() == 1;
        tell((isOneCell
                  ? tr("First suppose that %1 is <b>not %2</b>.")
                  : tr("%1 either has %2 or it does not. First suppose that it has <b>none</b>."))
                 .arg(groupName(0), aJoint));
        walkBranch(0, {});
        const int second = endOfBranch(0) + 1;
        showLink(second, 0);
        tell(isOneCell ? tr("Now suppose that %1 <g>is %2</g>.").arg(groupName(0), aJoint)
                       : tr("Now suppose that %1 <g>has %2</g>, which fits only at %3.")
                             .arg(groupName(0), aJoint, cellsOf(links()[second].claim)));
        walkBranch(
            second,
            tr("The next steps show that %1 then holds the <g>%2</g>.").arg(groupName(last), held));

        for (const Digit digit : evidence().digits) {
            startPage();
            markGroup(0);
            markGroup(last);
            tell(tr("Either way, there is <g>%1</g> in %2 or in %3.")
                     .arg(Names::aDigit(digit), groupName(0), groupName(last)));
            ruleOutFromGroups(std::array{groups().front(), groups().back()}, digit);
        }
    }

    void tellBlossom()
    {
        const std::vector<Cell>& stem = links().front().claim.cells;
        const Digits stemDigits = position().candidates(stem.front());
        nudgeNear(tr("A cell in <g>%2</g> can only be %1. See what each would take from the cells "
                     "of its row, column and box.")
                      .arg(Names::anyOf(stemDigits)),
                  stem.front());
        introduceGroups();
        showGroups();
        frame(stem.front(), Tone::Pattern);
        showCandidates(stem);
        tell(tr("%1 can only be %2.").arg(names().cells(stem), Names::anyOf(stemDigits)));
        tell(tr("Try them in turn. We will see that each forces <g>%1</g> somewhere.")
                 .arg(heldDigits()));
        for (int index = 0; index < linkCount(); index = endOfBranch(index) + 1) {
            showLink(index, 0);
            tell(supposing(links()[index].claim));
            walkBranch(index, {});
        }
        for (const Digit digit : evidence().digits) {
            showGroups();
            tell(tr("Whatever %1 is, it forces <g>%2</g>.")
                     .arg(names().cells(stem), Names::aDigit(digit)));
            ruleOutFromGroups(groups(), digit);
        }
    }

    void tellDoublyJoined()
    {
        nudgeAtGroup();
        const Digits joints = evidence().digits;
        introduceGroups();

        showGroups();
        for (const int index : {0, 1})
            introduceGroup(index);
        for (const Digit joint : joints) {
            const std::vector<Cell> one = placesInGroup(groups()[0], joint);
            const std::vector<Cell> other = placesInGroup(groups()[1], joint);
            badge(one, {joint}, Tone::Pattern);
            badge(other, {joint}, Tone::Pattern);
            arrow({one.front(), joint}, {other.front(), joint}, Tone::Pattern, true);
            tell((meetByClue(one, other)
                      ? tr("Only one of %3 and %4 can have <g>%1</g>, since its places in one "
                           "block those in the other through %2.")
                      : tr("Only one of %3 and %4 can have <g>%1</g>, since its places in both "
                           "share %2."))
                     .arg(Names::aDigit(joint), housesBetween(one, other), groupName(0),
                          groupName(1)));
        }
        tell(tr("Neither can spare both digits. So one has the %1, the other has the %2, and each "
                "needs all its other digits.")
                 .arg(Names::digit(joints.first()), Names::digit(joints.last())));

        for (const Digit joint : joints) {
            concludeHeld(groups(), joint,
                         tr("%1 or %2 holds <g>%3</g>.")
                             .arg(groupName(0), groupName(1), Names::aDigit(joint)));
        }
        for (int index = 0; index < groupCount(); ++index) {
            for (const Digit digit : groups()[index].digits - joints) {
                concludeHeld(groups().subspan(index, 1), digit,
                             tr("%1 holds <g>%2</g>.").arg(groupName(index), Names::aDigit(digit)));
            }
        }
    }

    std::vector<Cell> holdersOf(std::span<const Group> among, Digit digit) const
    {
        CellSet holders;
        for (const Group& group : among)
            holders |= CellSet(placesInGroup(group, digit));
        return holders.toVector();
    }

    /// Gives the digit a page, if it removes anything.
    void concludeHeld(std::span<const Group> among, Digit digit, const QString& reason)
    {
        if (victimsSeeing(holdersOf(among, digit), digit).empty())
            return;
        showGroups();
        tell(reason);
        ruleOutFromGroups(among, digit);
    }

    void ruleOutFromGroups(std::span<const Group> among, Digit digit)
    {
        const std::vector<Cell> holders = holdersOf(among, digit);
        badge(holders, {digit}, Tone::Pattern);
        say((holders.size() == 1 ? tr("It can only be at %1.")
                                 : tr("It is in one of these cells: %1."))
                .arg(names().cells(holders)));
        ruleOutFrom(holders, digit);
    }
};

} // namespace

TechniqueWords wordsOf(For<Technique::AlsXz>)
{
    return {
        .name = Catalogue::tr("ALS-XZ"),
        .summary = Catalogue::tr("Two groups of cells, each with one digit to spare, cannot both "
                                 "take a digit that they share."),
        .idea = Catalogue::tr(
            "Some cells of a row, column or box may have just one digit to spare, such as three "
            "cells with four digits. This is an almost locked set: take one digit away, and it "
            "<g>needs all the others</g>.\nIf two such groups compete for a digit that only one "
            "can have, the loser needs all its others. So any other digit that they have in common "
            "is in one of them, and a cell that shares a row, column or box with each of its "
            "places <r>cannot have it</r>."),
        .howToSpot =
            Catalogue::tr("A cell with two notes is the smallest such group, so start "
                          "from one. Look nearby for a group that has both its digits, "
                          "and has one of them only within the cell’s row, column or box."),
        .explain = explainWith<LinkedSetWords>,
        .example = {.cells = "39a...f....gf9.15c6.5ac.2...cf......81i..67c.7..3..96.a..7..c."
                             "69f84b3ea7.g3.f1...",
                    .ruledOut = "262"},
    };
}

TechniqueWords wordsOf(For<Technique::AlsXyWing>)
{
    return {
        .name = Catalogue::tr("ALS-XY-Wing"),
        .summary = Catalogue::tr("A group with one digit to spare forces one of two other such "
                                 "groups to use all of its digits."),
        .idea = Catalogue::tr(
            "Three groups of cells each have one digit to spare. The middle one competes with the "
            "first for one digit, and with the last for another.\nIt cannot give up both, so one "
            "outer group loses and <g>needs all its other digits</g>. If the outer groups have a "
            "digit in common, a cell that shares a row, column or box with each of its places "
            "<r>cannot have it</r>."),
        .howToSpot = Catalogue::tr(
            "Look for an XY-Wing that is spoilt by one extra note in a cell, and see whether a "
            "neighbour makes that cell part of a group with one digit to spare."),
        .explain = explainWith<LinkedSetWords>,
        .example = {.cells = "39a...f....gf9.15c6.5ac.2...cf......81i..67c.7..3..96.a..7..c."
                             "69f84b3ea7.g3.f1...",
                    .ruledOut = "262 464"},
    };
}

TechniqueWords wordsOf(For<Technique::AlsChain>)
{
    return {
        .name = Catalogue::tr("ALS chain"),
        .summary = Catalogue::tr(
            "Groups of cells, each with one digit to spare, pass a choice along a chain."),
        .idea = Catalogue::tr(
            "This is an XY-Chain made of groups. Each group has one digit to spare, so when it "
            "<b>loses one</b> it <g>needs all the others</g>, and one of those is then lost to the "
            "next group.\nA digit that both end groups can hold must be in one of them. A cell "
            "that shares a row, column or box with each of its places <r>cannot have it</r>."),
        .howToSpot = Catalogue::tr(
            "When an XY-Chain stops at a cell with three notes, see whether that cell and a "
            "neighbour have only three digits between them. If so, go on through the pair."),
        .explain = explainWith<LinkedSetWords>,
        .example = {.cells = "h....f....2.....68f1.84...5..a4..fh.26..h...1g4869aeb31if7cd85b..."
                             "be8..65h2a6ic7d",
                    .ruledOut = "139 174 177 179 189 239 277 279"},
    };
}

TechniqueWords wordsOf(For<Technique::DeathBlossom>)
{
    return {
        .name = Catalogue::tr("Death blossom"),
        .summary = Catalogue::tr("Whichever digit a cell takes, some group of cells is forced to "
                                 "hold the same other digit."),
        .idea = Catalogue::tr(
            "One cell is the stem. Each digit that it could be would take that digit from a petal: "
            "a group of cells with just one digit to spare.\nWhatever the stem is, some petal "
            "<g>needs all its other digits</g>. If all the petals have a digit in common, a cell "
            "that shares a row, column or box with each of its places <r>cannot have it</r>."),
        .howToSpot = Catalogue::tr(
            "Pick a cell with three notes. For each, look along its row, column and box for a "
            "small group that has this note and one digit common to them all."),
        .explain = explainWith<LinkedSetWords>,
        .example = {.cells = "52......fd612...3g...1..2.47a.6.4..8.c..9...1.4...1..5aef9.c.7238...."
                             "..i..4...6.c",
                    .ruledOut = "148 158 178 358 957"},
    };
}

} // namespace nonet
