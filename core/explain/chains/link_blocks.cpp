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
            goOn(blockOf(links()[cause], !isOfOneCell));
        else
            known.push_back(&links()[cause].claim);
    }
    return known;
}

void LinkWalker::tellLastDigit(const Link& link)
{
    const Digits all = position().candidates(link.claim.cells.front());
    const QString cell = cellsOf(link.claim);
    Digits gone;
    for (const Claim* claim : tellBlocks(link))
        gone |= claim->digits & all;
    if (all.isSingle()) {
        goOn(tr("%1 can only be <g>%2</g>.").arg(cell, anyDigitOf(link.claim)));
    } else if (gone.empty()) {
        goOn(tr("%1 can only be %2, so it <g>must be %3</g>.")
                 .arg(cell, Names::anyOf(all), anyDigitOf(link.claim)));
    } else {
        goOn(tr("%1 can only be %2. As it is <b>not %3</b>, it <g>must be %4</g>.")
                 .arg(cell, Names::anyOf(all), oneOrAnyOf(gone), anyDigitOf(link.claim)));
    }
}

void LinkWalker::tellLastPlace(const Link& link)
{
    const std::vector<Cell> all = placesIn(*link.house, link.claim.digits.first());
    const QString house = names().house(*link.house);
    const QString digit = anyDigitOf(link.claim);
    const QString cells = cellsOf(link.claim);
    const bool isOneCell = link.claim.cells.size() == 1;
    CellSet gone;
    for (const Claim* claim : tellBlocks(link))
        gone |= CellSet(claim->cells) & CellSet(all);
    if (link.causes.empty()) {
        goOn(tr("%1 has room for <g>%2 only at %3</g>.").arg(house, digit, cells));
    } else if (!gone.empty()) {
        goOn(tr("%1 has only %3 places for %2.").arg(house, digit, spelt(all.size())));
        goOn((isOneCell
                  ? tr("It is <b>not at %1</b>, so it <g>must be at %2</g>.")
                  : tr("It is <b>not at %1</b>, so it <g>must be in one of the others</g>: %2."))
                 .arg(names().cells(gone.toVector()), cells));
    } else if (isOneCell) {
        goOn(tr("That leaves %1 only one place for %2, so <g>%3 is %2</g>.")
                 .arg(house, digit, cells));
    } else {
        goOn(tr("That leaves %1 room for <g>%2 only at %3</g>.").arg(house, digit, cells));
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
    tell(tr("Left with <b>no %1</b>, %2 needs all its other digits.").arg(lost, group));
    say(link.claim.digits.isSingle()
            ? tr("So it has <g>%1</g>, which fits only at %2.")
                  .arg(anyDigitOf(link.claim), cellsOf(link.claim))
            : tr("So it has <g>%1</g>, which fit only at %2.")
                  .arg(Names::allOf(link.claim.digits), cellsOf(link.claim)));
}

void LinkWalker::tellDeadEnd(const Link& link)
{
    const bool isAllTold = tellBlocks(link).empty();
    if (link.rule == LinkReason::NoDigit) {
        goOn((isAllTold
                  ? tr("But %1 can only be %2, so it has <r>no digit left</r>.")
                  : tr("But %1 can only be %2, and each of those is now ruled out. The cell has "
                       "<r>no digit left</r>."))
                 .arg(cellsOf(link.claim), anyDigitOf(link.claim)));
        return;
    }
    const QString house = names().house(*link.house);
    goOn(isAllTold
             ? tr("But %1 needs %2, and now has <r>no place left</r> for it.")
                   .arg(house, anyDigitOf(link.claim))
             : tr("But %1 needs %2, and it fits only at %3. Each of those is now ruled out, so "
                  "there is <r>no place left</r> for it.")
                   .arg(house, anyDigitOf(link.claim), cellsOf(link.claim)));
}

void LinkWalker::goOn(const QString& markup)
{
    Paragraph longer = page().paragraphs.back();
    longer.push_back(Sentence::fromMarkup(markup));
    if (page().paragraphs.size() == 1 && panelLinesOf(longer) <= linesInPanel)
        page().paragraphs.back() = std::move(longer);
    else
        tell(markup);
}

} // namespace nonet
