// The links that need only the houses: a digit blocks others, and what is left is forced.

#include "core/explain/chains/link_walker.h"
#include "core/logic/patterns/drafting.h"

namespace nonet {

void LinkWalker::tellExclusion(const Link& link)
{
    const Claim& cause = links()[link.causes.front()].claim;
    if (link.rule == LinkReason::SameCell) {
        tell(tr("Since %1 is now <g>%2</g>, it is <b>not %3</b>.")
                 .arg(cellsOf(cause), anyDigitOf(cause), anyDigitOf(link.claim)));
    } else {
        tell(blockOf(link, true));
    }
}

QString LinkWalker::blockOf(const Link& block, bool namesCells)
{
    const Claim& cause = links()[block.causes.front()].claim;
    if (block.rule == LinkReason::SameCell)
        return tr("%1 is now taken by <g>%2</g>.").arg(cellsOf(cause), anyDigitOf(cause));
    const QString digit = Names::allOf(block.claim.digits);
    const QString way = housesBetween(cause.cells, block.claim.cells);
    const QString cells = cellsOf(block.claim);
    const std::vector<HouseId> shared =
        commonHouses(shape(), CellSet(cause.cells) | CellSet(block.claim.cells));
    if (shared.empty()) {
        return tr("The <g>%1</g> at %2 <b>blocks %4</b> through %3.")
            .arg(digit, cellsOf(cause), way, cells);
    }
    if (evidence().groups.empty() && links()[shown_].causes.size() == 1)
        page().marks.tints.insert(page().marks.tints.begin(),
                                  {shape().house(shared.back()).cells, Tone::Context});
    if (block.causes.front() == shownBefore_) {
        return namesCells
            ? tr("%1 now has <g>its %2</g>, which <b>blocks %3</b>.").arg(way, digit, cells)
            : tr("%1 now has <g>its %2</g>.").arg(way, digit);
    }
    return namesCells ? tr("%1 has <g>its %2</g> at %3, which <b>blocks %4</b>.")
                            .arg(way, digit, cellsOf(cause), cells)
                      : tr("%1 has <g>its %2</g> at %3.").arg(way, digit, cellsOf(cause));
}

std::vector<const Claim*> LinkWalker::tellBlocks(const Link& link)
{
    const bool isOfOneCell = link.rule == LinkReason::LastDigit || link.rule == LinkReason::NoDigit;
    std::vector<const Claim*> known;
    for (const int cause : link.causes) {
        if (isToldLater_[cause])
            tell(blockOf(links()[cause], !isOfOneCell));
        else
            known.push_back(&links()[cause].claim);
    }
    return known;
}

void LinkWalker::tellLastDigit(const Link& link)
{
    const Digits all = position().candidates(link.claim.cells.front());
    if (all.isSingle()) {
        tell(tr("%1 can only be <g>%2</g>.").arg(cellsOf(link.claim), anyDigitOf(link.claim)));
        return;
    }
    tell(tr("%1 can only be %2.").arg(cellsOf(link.claim), Names::anyOf(all)));
    Digits gone;
    for (const Claim* claim : tellBlocks(link))
        gone |= claim->digits & all;
    if (gone.empty())
        tell(tr("So the cell <g>must be %1</g>.").arg(anyDigitOf(link.claim)));
    else
        tell(tr("As it is <b>not %1</b>, it <g>must be %2</g>.")
                 .arg(oneOrAnyOf(gone), anyDigitOf(link.claim)));
}

void LinkWalker::tellLastPlace(const Link& link)
{
    const std::vector<Cell> all = placesIn(*link.house, link.claim.digits.first());
    const QString house = names().house(*link.house);
    if (all.size() == 1) {
        tell(tr("%1 has room for %2 only at <g>%3</g>.")
                 .arg(house, anyDigitOf(link.claim), cellsOf(link.claim)));
        return;
    }
    tell(tr("%1 has only %3 places for %2.").arg(house, anyDigitOf(link.claim), spelt(all.size())));
    CellSet gone;
    for (const Claim* claim : tellBlocks(link))
        gone |= CellSet(claim->cells) & CellSet(all);
    const bool isOneCell = link.claim.cells.size() == 1;
    if (gone.empty()) {
        tell((isOneCell ? tr("So the %1 <g>must be at %2</g>.")
                        : tr("So the %1 <g>must be in one of the others</g>: %2."))
                 .arg(Names::allOf(link.claim.digits), cellsOf(link.claim)));
    } else {
        tell((isOneCell
                  ? tr("It is <b>not at %1</b>, so it <g>must be at %2</g>.")
                  : tr("It is <b>not at %1</b>, so it <g>must be in one of the others</g>: %2."))
                 .arg(names().cells(gone.toVector()), cellsOf(link.claim)));
    }
}

void LinkWalker::tellLockedSet(const Link& link)
{
    const Link& cause = links()[link.causes.front()];
    const QString lost = Names::allOf(cause.claim.digits);
    const QString group = groupName(link.set);
    introduceGroup(link.set);
    if (isToldLater_[link.causes.front()])
        tell(blockOf(cause, true));
    if (evidence().groups[link.set].cells.size() == 1) {
        tell(tr("Without the <b>%1</b>, %2 <g>must be %3</g>.")
                 .arg(lost, group, anyDigitOf(link.claim)));
        return;
    }
    tell(tr("With <b>no %1</b>, %2 needs all its other digits. Its <g>%3</g> has room only at %4.")
             .arg(lost, group, Names::allOf(link.claim.digits), cellsOf(link.claim)));
}

void LinkWalker::tellDeadEnd(const Link& link)
{
    const bool isCell = link.rule == LinkReason::NoDigit;
    if (isCell) {
        tell(tr("But %1 can only be %2.").arg(cellsOf(link.claim), anyDigitOf(link.claim)));
    } else {
        tell(tr("But %1 needs %2, and has room for it only at %3.")
                 .arg(names().house(*link.house), anyDigitOf(link.claim), cellsOf(link.claim)));
    }
    const bool isAllTold = tellBlocks(link).empty();
    if (isCell) {
        tell(isAllTold ? tr("So the cell has <r>no digit left</r>.")
                       : tr("With what was shown before, the cell has <r>no digit left</r>."));
    } else {
        tell((isAllTold
                  ? tr("So there is <r>no place left</r> for the %1.")
                  : tr("With what was shown before, there is <r>no place left</r> for the %1."))
                 .arg(Names::allOf(link.claim.digits)));
    }
}

} // namespace nonet
