// The links that need only the houses: a digit blocks others, and what is left is forced.

#include "core/explain/chains/link_walker.h"
#include "core/logic/patterns/drafting.h"

#include <map>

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
    std::vector<int> taken;
    std::vector<int> seen;
    for (const int cause : link.causes) {
        if (!isToldLater_[cause])
            known.push_back(&links()[cause].claim);
        else
            (links()[cause].rule == LinkReason::SameCell ? taken : seen).push_back(cause);
    }
    tellTaken(taken);
    tellSeen(seen, isOfOneCell);
    return known;
}

void LinkWalker::tellTaken(std::span<const int> blocks)
{
    CellSet cells;
    for (const int block : blocks)
        cells |= CellSet(links()[block].claim.cells);
    if (cells.count() > 1)
        goOn(tr("%1 are now taken by <g>other digits</g>.").arg(names().cells(cells.toVector())));
    else if (!blocks.empty())
        goOn(blockOf(links()[blocks.front()], true));
}

void LinkWalker::tellSeen(std::span<const int> blocks, bool isOfOneCell)
{
    std::map<HouseId, Link> byHouse;
    for (const int index : blocks) {
        const Link& block = links()[index];
        const CellSet cells(block.claim.cells);
        const std::vector<HouseId> shared =
            commonHouses(shape(), CellSet(links()[block.causes.front()].claim.cells) | cells);
        if (shared.empty()) {
            goOn(blockOf(block, !isOfOneCell));
            continue;
        }
        Claim& joint = byHouse.try_emplace(shared.back(), block).first->second.claim;
        joint.cells = (CellSet(joint.cells) | cells).toVector();
        joint.digits |= block.claim.digits;
    }
    if (isOfOneCell || byHouse.size() < 2) {
        for (const auto& [house, block] : byHouse) {
            goOn(block.claim.digits.isSingle()
                     ? blockOf(block, !isOfOneCell)
                     : tr("%1 now has <g>its %2</g>.")
                           .arg(names().house(house), Names::allOf(block.claim.digits)));
        }
        return;
    }
    std::vector<HouseId> houses;
    CellSet cells;
    for (const auto& [house, block] : byHouse) {
        houses.push_back(house);
        cells |= CellSet(block.claim.cells);
    }
    goOn(tr("The <g>%1</g> that are now in %2 <b>block %3</b>.")
             .arg(several(links()[shown_].claim.digits.first()), names().houses(houses),
                  names().cells(cells.toVector())));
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
    const std::vector<const Claim*> known = tellBlocks(link);
    const bool hasToldBlocks = known.size() < link.causes.size();
    CellSet gone;
    for (const Claim* claim : known)
        gone |= CellSet(claim->cells) & CellSet(all);
    if (hasToldBlocks && !gone.empty()) {
        goOn(tr("We also know that there is <b>no %1 at %2</b>.")
                 .arg(Names::allOf(link.claim.digits), names().cells(gone.toVector())));
    }
    if (link.causes.empty()) {
        goOn(tr("%1 has room for <g>%2 only at %3</g>.").arg(house, digit, cells));
    } else if (!hasToldBlocks && !gone.empty()) {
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
    const std::size_t size = groups()[link.set].cells.size();
    if (size > 1)
        introduceGroup(link.set);
    if (isToldLater_[link.causes.front()])
        tell(blockOf(cause, true));
    if (size == 1) {
        tell(
            tr("%1 can only be %2, so without the <b>%3</b> it <g>must be %4</g>.")
                .arg(group, Names::anyOf(groups()[link.set].digits), lost, anyDigitOf(link.claim)));
        return;
    }
    tell(
        tr("Left with <b>no %1</b>, %2 is down to %3 digits for its %3 cells, and needs every one.")
            .arg(lost, group, spelt(size)));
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
    const int more = panelLinesOf(longer) - panelLinesOf(page().paragraphs.back());
    if (page().paragraphs.size() == 1 && more <= linesLeft())
        page().paragraphs.back() = std::move(longer);
    else
        tell(markup);
}

} // namespace nonet
