#include "core/explain/chains/link_walker.h"

namespace nonet {

int LinkWalker::endOfBranch(int supposition) const
{
    int last = supposition;
    while (last + 1 < linkCount() && links()[last + 1].depth > links()[supposition].depth)
        ++last;
    return last;
}

std::vector<bool> LinkWalker::findToldLater() const
{
    const auto tellsItsCauses = [](const Link& link) {
        return link.rule == LinkReason::LastDigit || link.rule == LinkReason::LastPlace
            || link.rule == LinkReason::LockedSet || link.rule == LinkReason::NoDigit
            || link.rule == LinkReason::NoPlace;
    };
    std::vector<bool> isToldLater(links().size());
    for (const bool pass : {true, false}) {
        for (const Link& link : links()) {
            if (tellsItsCauses(link) != pass)
                continue;
            for (const int cause : link.causes) {
                const LinkReason rule = links()[cause].rule;
                isToldLater[cause] =
                    pass && (rule == LinkReason::Sees || rule == LinkReason::SameCell);
            }
        }
    }
    return isToldLater;
}

bool LinkWalker::isLongBranch(int supposition) const
{
    constexpr int mostLinksUnannounced = 3;
    return std::count(isToldLater_.begin() + supposition + 1,
                      isToldLater_.begin() + endOfBranch(supposition) + 1, false)
        > mostLinksUnannounced;
}

void LinkWalker::walkBranch(int supposition, const QString& outcome)
{
    const int last = endOfBranch(supposition);
    const bool isLong = isLongBranch(supposition);
    if (isLong)
        tell(outcome);
    for (int index = supposition + 1; index <= last; ++index)
        walkLink(index, isLong ? 1 : 0);
}

void LinkWalker::introduceGroup(int index)
{
    if (isIntroduced_[index])
        return;
    tell(introduction(index));
    for (int other = 0; other < std::ssize(groups()); ++other) {
        const CellSet shared = CellSet(groups()[index].cells) & CellSet(groups()[other].cells);
        if (isIntroduced_[other] && !shared.empty() && groups()[other].cells.size() > 1
            && groups()[index].cells.size() > 1) {
            tell(tr("It shares %1 with %2, so one colour may hide the other there.")
                     .arg(names().cells(shared.toVector()), groupName(other)));
        }
    }
    isIntroduced_[index] = true;
}

void LinkWalker::walkLink(int index, int depth)
{
    if (isToldLater_[index]) {
        leaveBranchesFor(index);
        inScope_.push_back(index);
        return;
    }
    showLink(index, depth);
    remind();
    tellLink(links()[index]);
}

void LinkWalker::remind()
{
    std::vector<const Claim*> open;
    for (const int index : inScope_) {
        if (links()[index].rule == LinkReason::Supposed)
            open.push_back(&links()[index].claim);
    }
    if (open.empty())
        return;
    const auto inBrief = [&](const Claim* claim) {
        if (!claim->holds)
            return tr("<v>no %1</v> at %2").arg(Names::anyOf(claim->digits), cellsOf(*claim));
        return (claim->cells.size() == 1 ? tr("<v>%1</v> at %2") : tr("<v>%1</v> somewhere in %2"))
            .arg(anyDigitOf(*claim), cellsOf(*claim));
    };
    QString reminder = tr("Still supposing %1.").arg(inBrief(open.front()));
    if (open.size() == 2) {
        reminder = tr("Still supposing %1, and within that %2.")
                       .arg(inBrief(open.front()), inBrief(open.back()));
    } else if (open.size() > 2) {
        reminder = tr("Still supposing %1 digits, the latest being %2.")
                       .arg(spelt(open.size()), inBrief(open.back()));
    }
    page().reminder = {Sentence::fromMarkup(reminder)};
}

void LinkWalker::tellLink(const Link& link)
{
    switch (link.rule) {
    case LinkReason::SameCell:
    case LinkReason::Sees:
        return tellExclusion(link);
    case LinkReason::LastDigit:
        return tellLastDigit(link);
    case LinkReason::LastPlace:
        return tellLastPlace(link);
    case LinkReason::LockedSet:
        return tellLockedSet(link);
    case LinkReason::CageSum:
    case LinkReason::CageNeeds:
        return tellCage(link);
    case LinkReason::HouseSum:
        return tellHouseSum(link);
    case LinkReason::Clue:
        return tellClue(link);
    case LinkReason::NoDigit:
    case LinkReason::NoPlace:
        return tellDeadEnd(link);
    case LinkReason::Refuted:
        return tell(tr("That dead end came from trying %1 at %2. Rub it out, with all that "
                       "followed from it. "
                       "While the earlier supposition stands, that cell is <b>not %1</b>.")
                        .arg(anyDigitOf(link.claim), cellsOf(link.claim)));
    case LinkReason::Supposed:
        return tell(supposing(link.claim));
    }
}

QString LinkWalker::supposing(const Claim& claim) const
{
    if (claim.cells.size() == 1) {
        return (claim.holds ? tr("Suppose %1 <g>is %2</g>.") : tr("Suppose %1 is <b>not %2</b>."))
            .arg(cellsOf(claim), anyDigitOf(claim));
    }
    if (claim.holds) {
        return tr("Suppose one of these cells <g>is %2</g>: %1.")
            .arg(cellsOf(claim), anyDigitOf(claim));
    }
    return tr("Suppose there is <b>no %2</b> at %1.")
        .arg(cellsOf(claim), Names::anyOf(claim.digits));
}

QString LinkWalker::outcomeOf(const Link& last) const
{
    const Claim& claim = last.claim;
    if (last.rule == LinkReason::NoDigit)
        return tr("That leads to a dead end: <r>no digit is left</r> for %1.").arg(cellsOf(claim));
    if (last.rule == LinkReason::NoPlace) {
        return tr("That leads to a dead end: %1 has <r>no place left</r> for %2.")
            .arg(names().house(*last.house), anyDigitOf(claim));
    }
    if (!claim.holds) {
        return tr("The next steps show that %1 is then <b>not %2</b>.")
            .arg(cellsOf(claim), anyDigitOf(claim));
    }
    return (claim.cells.size() == 1
                ? tr("The next steps show that %1 <g>is then %2</g>.")
                : tr("The next steps show that there is then <g>%2</g> somewhere in %1."))
        .arg(cellsOf(claim), anyDigitOf(claim));
}

QString LinkWalker::anyDigitOf(const Claim& claim) { return oneOrAnyOf(claim.digits); }

} // namespace nonet
