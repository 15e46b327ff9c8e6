#include "core/explain/chains/link_walker.h"
#include "core/explain/technique_words.h"

namespace nonet {
namespace {

class ChainWords : LinkWalker {
    Q_DECLARE_TR_FUNCTIONS(ChainWords)

public:
    using LinkWalker::LinkWalker;

    Explanation tellAll()
    {
        introduce();
        showLink(0, 0);
        if (argument() == Argument::EitherEnd)
            tell(tr("If there is %1 at %2, we are done.")
                     .arg(anyDigitOf(first()), placeOf(first())));
        tell(supposing(first()));
        walkBranch(0, outcomeOf(links().back()));

        if (argument() == Argument::Reversal)
            concludeReversal();
        else if (argument() == Argument::Loop)
            concludeLoop();
        else
            concludeEnds();
        markResult();
        return finish();
    }

private:
    Argument argument() const { return step().reasoning.argument; }
    const Claim& first() const { return links().front().claim; }
    const Claim& last() const { return links().back().claim; }

    void introduce()
    {
        const QString digit = Names::aDigit(first().digits.first());
        const Cell start = first().cells.front();
        const QString symbol = Names::allOf(first().digits);
        if (step().technique == Technique::XChain) {
            nudgeNear(
                tr("Follow the %1. Suppose that one of their places in <g>%2</g> is wrong, and "
                   "see where that forces others.")
                    .arg(several(first().digits.first())),
                start);
        } else if (step().technique == Technique::XyChain) {
            nudgeNear(
                tr("Take a cell in <g>%2</g> that has two digits left, and suppose that it is "
                   "not %1. Follow the cells with two digits that this settles.")
                    .arg(digit),
                start);
        } else {
            nudgeNear(
                tr("Take one of the places for %1 in <g>%2</g>, and suppose that it is wrong. "
                   "Follow what that forces, wherever there are only two choices.")
                    .arg(digit),
                start);
        }
        showOverview(0, linkCount() - 1);
        if (argument() == Argument::Loop) {
            setTitle(tr("Continuous loop"));
            tell(tr("This chain is a loop, which starts and ends at %1.").arg(cellsOf(first())));
            tell(tr("It can be filled in only two ways, so whatever both ways rule out is wrong."));
        } else if (argument() == Argument::Reversal) {
            if (step().technique == Technique::Aic)
                setTitle(tr("Discontinuous loop"));
            tell(tr("Is %1 %2? A chain starts from one answer and comes back with the other, which "
                    "settles it.")
                     .arg(cellsOf(first()), digit));
        } else {
            tell(tr("We will see that at least one of these is right: the <b>%1</b> at %2, or the "
                    "<g>%3</g> at %4.")
                     .arg(symbol, cellsOf(first()), Names::allOf(last().digits), cellsOf(last())));
        }
    }

    void concludeEnds()
    {
        showFaintChain();
        tell(tr("Either there is <g>%1</g> at %2, or there is not, and then the chain puts "
                "<g>%3</g> at %4.")
                 .arg(anyDigitOf(first()), placeOf(first()), anyDigitOf(last()), placeOf(last())));
        concludeEither(first(), last());
    }

    /// "row 1, column 2", or "one of row 1, columns 2 and 3"
    QString placeOf(const Claim& claim) const
    {
        return claim.cells.size() == 1 ? cellsOf(claim) : tr("one of %1").arg(cellsOf(claim));
    }

    void concludeReversal()
    {
        showOverview(0, linkCount() - 1);
        const QString cell = cellsOf(first());
        const QString digit = anyDigitOf(first());
        if (first().holds) {
            tell(tr("Supposing that %1 is %2 has shown that it is not. The supposition defeats "
                    "itself, so the cell <r>cannot be %2</r>.")
                     .arg(cell, digit));
            return;
        }
        tell(tr("Supposing that %1 is not %2 has shown that it is. The supposition defeats itself, "
                "so the cell <g>must be %2</g>.")
                 .arg(cell, digit));
        if (!step().removed.empty())
            tell(tr("So it <r>cannot be %1</r>.").arg(lostDigits()));
    }

    void concludeLoop()
    {
        showOverview(0, linkCount() - 1);
        tell(
            tr("The loop closes: the <g>%1</g> at %2 and the <b>%3</b> at %4 cannot both be right.")
                .arg(Names::allOf(last().digits), cellsOf(last()), Names::allOf(first().digits),
                     cellsOf(first())));
        tell(tr("If instead the second is right, the first is wrong, and the chain runs backwards "
                "with every answer reversed. Either way, each link has one right end."));

        for (int index = 1; index < linkCount(); index += 2) {
            const Link& link = links()[index];
            if (link.rule == LinkReason::LockedSet)
                concludeSet(link);
            const Claim& next = links()[(index + 1) % linkCount()].claim;
            if (removesBetween(link.claim, next)) {
                showFaintChain();
                tell(tr("So there is <g>%1</g> at %2, or else <g>%3</g> at %4.")
                         .arg(anyDigitOf(link.claim), placeOf(link.claim), anyDigitOf(next),
                              placeOf(next)));
                concludeEither(link.claim, next);
            }
        }
    }

    void showFaintChain()
    {
        showOverview(0, linkCount() - 1);
        for (Marks::Arrow& arrow : page().marks.arrows)
            arrow.faint = true;
        // Only what the conclusion speaks of is solid, or a cell would seem to hold two digits.
        for (Marks::Badge& badge : page().marks.badges) {
            if (badge.style == Style::Solid)
                badge.style = Style::Ring;
        }
    }

    void concludeSet(const Link& link)
    {
        const Group& group = evidence().groups[link.set];
        const Digits ties = link.claim.digits | links()[link.causes.front()].claim.digits;
        for (const Digit digit : group.digits - ties) {
            const std::vector<Cell> holders = placesInGroup(group, digit);
            if (victimsSeeing(holders, digit).empty())
                continue;
            showFaintChain();
            badge(holders, {digit}, Tone::Pattern);
            tell(tr("Either way, %1 goes without the %2, so it <g>holds %3</g>.")
                     .arg(groupName(link.set), Names::anyOf(ties), Names::aDigit(digit)));
            ruleOutFrom(holders, digit);
        }
    }

    /// What the step removes from the cell of a claim, other than that claim's own digit.
    Digits removedBeside(const Claim& claim) const
    {
        Digits digits;
        for (const Candidate removed : step().removed) {
            if (claim.cells == std::vector{removed.cell})
                digits.add(removed.digit);
        }
        return digits - claim.digits;
    }

    static std::vector<Cell> cellsOfBoth(const Claim& one, const Claim& other)
    {
        return (CellSet(one.cells) | CellSet(other.cells)).toVector();
    }

    bool removesBetween(const Claim& one, const Claim& other) const
    {
        return one.digits == other.digits
            ? !victimsSeeing(cellsOfBoth(one, other), one.digits.first()).empty()
            : !removedBeside(one).empty();
    }

    /// It has just been said that at least one of the two is true.
    void concludeEither(const Claim& one, const Claim& other)
    {
        const std::vector<Cell> both = cellsOfBoth(one, other);
        for (const Cell cell : both)
            frame(cell, Tone::Pattern);
        markClaim({one.cells, one.digits, true});
        markClaim({other.cells, other.digits, true});

        if (one.digits == other.digits) {
            ruleOutFrom(both, one.digits.first());
        } else if (both.size() == 1) {
            showCandidates(both);
            tell(tr("So %1 is either <g>%2</g>, and <r>cannot be %3</r>.")
                     .arg(cellsOf(one), Names::anyOf(one.digits | other.digits),
                          oneOrAnyOf(removedBeside(one))));
            strike(both, removedBeside(one));
        } else {
            concludeCrosswise(one, other);
            concludeCrosswise(other, one);
        }
    }

    /// The cell of one end sees the other end, so it cannot take that end's digit.
    void concludeCrosswise(const Claim& own, const Claim& other)
    {
        if (!removedBeside(own).hasAll(other.digits))
            return;
        tell((meetByClue(other.cells, own.cells)
                  ? tr("%1 <r>cannot be %2</r>: either it is %3, or the %5 blocks it through %4.")
                  : tr("%1 <r>cannot be %2</r>: either it is %3, or it shares %4 with the %5."))
                 .arg(cellsOf(own), anyDigitOf(other), anyDigitOf(own),
                      housesBetween(other.cells, own.cells), Names::allOf(other.digits)));
        strike(own.cells, other.digits);
    }
};

} // namespace

TechniqueWords wordsOf(For<Technique::XChain>)
{
    return {
        .name = Catalogue::tr("X-Chain"),
        .summary =
            Catalogue::tr("A chain on one digit shows that one of its two ends holds that digit."),
        .idea = Catalogue::tr(
            "Follow one digit. If it is <b>not here</b>, it <g>must be there</g>, the only other "
            "place in that row, column or box. Then it is not in a third cell, so it must be in a "
            "fourth, and so on.\nEither the first cell has the digit or the last one does. A cell "
            "that shares a row, column or box with each <r>cannot have it</r>."),
        .howToSpot =
            Catalogue::tr("Show one digit’s notes, and find where it has only two places. Join "
                          "those pairs end to end wherever two ends share a row, column or box. "
                          "Two or three cells side by side in a box can act as one end."),
        .explain = explainWith<ChainWords>,
        .example = {.cells = "..3...d7.d.1g8.c.697..c4b1h.6....g...i...38f..48..69...c..27a...a...."
                             "53...93.1f.7",
                    .ruledOut = "836"},
    };
}

TechniqueWords wordsOf(For<Technique::XyChain>)
{
    return {
        .name = Catalogue::tr("XY-Chain"),
        .summary = Catalogue::tr(
            "A chain of cells with two candidates shows that one of its two ends holds a digit."),
        .idea = Catalogue::tr(
            "Cells with two digits left fall like dominoes. If the first is <b>not one digit</b>, "
            "it <g>is the other</g>. That takes a digit from the next cell, which settles it "
            "too.\nIf the last cell ends up with the digit that the first one gave up, one of the "
            "two has it. A cell that shares a row, column or box with each <r>cannot have it</r>."),
        .howToSpot = Catalogue::tr(
            "Show the cells with two notes. Pick one and a digit to give up, and hop from cell to "
            "cell through the digit they share, until that first digit comes round again."),
        .explain = explainWith<ChainWords>,
        .example = {.cells = "cg.f....8..2.7...696...4...b9.46g..37..81..42.....5...6a3edb.8.dbi7.."
                             ".6.e8g1ifb34",
                    .ruledOut = "279"},
    };
}

TechniqueWords wordsOf(For<Technique::Aic>)
{
    return {
        .name = Catalogue::tr("Alternating chain"),
        .summary = Catalogue::tr(
            "A chain of “if not this, then that” shows that one of its two ends is true."),
        .idea = Catalogue::tr(
            "Two kinds of link take turns. “If <b>not this</b>, then <g>that</g>” holds for a cell "
            "with two digits left, or a digit with two places left. “If <g>this</g>, then <b>not "
            "that</b>” holds for any two notes that clash.\nStart and end with the first kind, and "
            "at least one end of the chain is right. A note that clashes with both ends <r>is "
            "wrong</r>. If the ends clash with each other, the chain is a loop, and every link has "
            "one right end."),
        .howToSpot =
            Catalogue::tr("Start where there are only two choices, and suppose one is wrong. Keep "
                          "asking what must be, and what then cannot be. Stop at each new “must”, "
                          "and see what it rules out that your first note would too."),
        .explain = explainWith<ChainWords>,
        .example = {.cells = "8bf..4.5.d91..2...g3e6.a4.bb.d9.5.g31.7.2....c.i..gb6..ghb...1..12..."
                             "7...dca79.b8"},
    };
}

} // namespace nonet
