#include "core/explain/chains/link_walker.h"

#include "core/logic/patterns/drafting.h"

namespace nonet {

int LinkWalker::endOfBranch(int supposition) const
{
    int last = supposition;
    while (last + 1 < linkCount() && links()[last + 1].depth > links()[supposition].depth)
        ++last;
    return last;
}

void LinkWalker::walkBranch(int supposition)
{
    const int last = endOfBranch(supposition);
    for (int index = supposition + 1; index <= last; ++index)
        walkLink(index, 1);
}

void LinkWalker::walkLink(int index, int depth)
{
    showLink(index, depth);
    const Link& link = links()[index];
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
        return tell(tr("That dead end came from trying %1 at %2. So, while the earlier supposition "
                       "stands, that cell is <b>not %1</b>.")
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
        return tr("Further links show that %1 is then <b>not %2</b>.")
            .arg(cellsOf(claim), anyDigitOf(claim));
    }
    return (claim.cells.size() == 1
                ? tr("Further links show that %1 <g>is then %2</g>.")
                : tr("Further links show that there is then <g>%2</g> somewhere in %1."))
        .arg(cellsOf(claim), anyDigitOf(claim));
}

QString LinkWalker::anyDigitOf(const Claim& claim) { return oneOrAnyOf(claim.digits); }

void LinkWalker::tellExclusion(const Link& link)
{
    const Claim& cause = links()[link.causes.front()].claim;
    if (link.rule == LinkReason::SameCell) {
        tell(tr("Since %1 is now <g>%2</g>, it is <b>not %3</b>.")
                 .arg(cellsOf(cause), anyDigitOf(cause), anyDigitOf(link.claim)));
        return;
    }
    const std::vector<HouseId> shared =
        commonHouses(shape(), CellSet(cause.cells) | CellSet(link.claim.cells));
    QString sentence = tr("The <g>%1</g> at %2 shares %3 with %4, so there is <b>no %1</b> there.");
    if (!shared.empty()) {
        if (evidence().groups.empty())
            tint(std::span(shared).last(1), Tone::Context);
        sentence = cause.cells.size() == 1
            ? tr("%3 now has <g>its %1</g>, at %2. That leaves <b>no %1</b> for %4.")
            : tr("%3 now has <g>its %1</g>, somewhere in %2. That leaves <b>no %1</b> for %4.");
    } else if (meetByClue(cause.cells, link.claim.cells)) {
        sentence = tr("The <g>%1</g> at %2 blocks %4 through %3, so there is <b>no %1</b> there.");
    }
    tell(sentence.arg(Names::digit(cause.digits.first()), cellsOf(cause),
                      housesBetween(cause.cells, link.claim.cells), cellsOf(link.claim)));
}

void LinkWalker::tellLastDigit(const Link& link)
{
    const Digits all = position().candidates(link.claim.cells.front());
    if (all.isSingle()) {
        tell(tr("%1 can only be <g>%2</g>.").arg(cellsOf(link.claim), anyDigitOf(link.claim)));
        return;
    }
    tell(tr("%1 can only be %2. With <b>%3</b> ruled out, it <g>must be %4</g>.")
             .arg(cellsOf(link.claim), Names::anyOf(all), Names::allOf(all - link.claim.digits),
                  anyDigitOf(link.claim)));
}

void LinkWalker::tellLastPlace(const Link& link)
{
    const std::vector<Cell> all = placesIn(*link.house, link.claim.digits.first());
    const std::vector<Cell> gone = (CellSet(all) - CellSet(link.claim.cells)).toVector();
    tell(tr("%1 needs %2, and it fits in only %3 cells.")
             .arg(names().house(*link.house), anyDigitOf(link.claim), spelt(all.size())));
    say((link.claim.cells.size() == 1
             ? tr("It is <b>not at %1</b>, so it <g>must be at %2</g>.")
             : tr("It is <b>not at %1</b>, so it <g>must be in one of the others</g>: %2."))
            .arg(names().cells(gone), cellsOf(link.claim)));
}

void LinkWalker::tellLockedSet(const Link& link)
{
    const Group& group = evidence().groups[link.set];
    const QString lost = Names::allOf(links()[link.causes.front()].claim.digits);
    tell(introduction(group, link.set));
    if (group.cells.size() == 1) {
        tell(tr("Without the <b>%1</b>, it <g>must be %2</g>.").arg(lost, anyDigitOf(link.claim)));
        return;
    }
    tell(tr("Without the <b>%1</b>, they need all the rest, <g>including the %2</g>.")
             .arg(lost, Names::allOf(link.claim.digits)));
}

void LinkWalker::tellCage(const Link& link)
{
    const int index = *shape().cageOf(link.claim.cells.front());
    const std::vector<Cell>& cells = shape().cages()[index].cells;
    tintCells(cells, Tone::Context);
    tellSummands(link, cells);
    const QString cage = names().cage(index);
    if (link.rule == LinkReason::CageSum) {
        tell(tr("There is then no way for <a>%1</a> to make its sum with %3 at %2. So that cell is "
                "<b>not %3</b>.")
                 .arg(cage, cellsOf(link.claim), anyDigitOf(link.claim)));
        return;
    }
    tell((link.claim.cells.size() == 1 ? tr(
              "Every way left for <a>%1</a> to make its sum uses %3, and it <g>must be at %2</g>.")
                                       : tr("Every way left for <a>%1</a> to make its sum uses %3, "
                                            "so it <g>must be in one of these cells</g>: %2."))
             .arg(cage, cellsOf(link.claim), anyDigitOf(link.claim)));
}

void LinkWalker::tellHouseSum(const Link& link)
{
    const Tally& tally = tallies_[link.set];
    tint(tally.houses, Tone::Pattern);
    tintCells(tally.cells, Tone::Context);
    const int total = houseTotal(shape().size()) * static_cast<int>(tally.houses.size());
    tell((tally.areOuties ? tr("The digits of %1 make %2, and the cages over them make %3. That "
                               "leaves <a>%4</a> for the cells that stick out: %5.")
                          : tr("The digits of %1 make %2, and the cages wholly inside make %3. "
                               "That leaves <a>%4</a> for the other cells: %5."))
             .arg(names().houses(tally.houses), QString::number(total),
                  QString::number(tally.areOuties ? total + tally.sum : total - tally.sum),
                  QString::number(tally.sum), names().cells(tally.cells)));
    tellSummands(link, tally.cells);
    tell(tr("There is then no way to make %1 with %3 at %2. So that cell is <b>not %3</b>.")
             .arg(QString::number(tally.sum), cellsOf(link.claim), anyDigitOf(link.claim)));
}

void LinkWalker::tellClue(const Link& link)
{
    const Constraint& constraint = shape().constraints()[link.set];
    const std::vector<Cell> others =
        (CellSet(constraint.cells) - CellSet(link.claim.cells)).toVector();
    tintCells(constraint.cells, Tone::Context);
    tell(statementOf(constraint.clue));
    if (others.size() == 1) {
        tell(tr("%1 can now only be %2.").arg(names().cells(others), showOptions(link, others)));
    } else if (!others.empty()) {
        tell(tr("In reading order, the other cells of %1 can now be: %2.")
                 .arg(names().clue(constraint.clue), showOptions(link, others)));
    }
    //: %1 is a clue, such as "the thermometer".
    tell(tr("There is then no way to satisfy <a>%1</a> with %3 at %2. So that cell is <b>not "
            "%3</b>.")
             .arg(names().clue(constraint.clue), cellsOf(link.claim), anyDigitOf(link.claim)));
}

void LinkWalker::tellSummands(const Link& link, std::span<const Cell> cells)
{
    tell(
        tr("In reading order, the cells in the sum can now be: %1.").arg(showOptions(link, cells)));
}

QString LinkWalker::showOptions(const Link& link, std::span<const Cell> cells)
{
    QStringList choices;
    for (const Cell cell : CellSet(cells)) {
        Digits left = position().options(cell);
        for (const int cause : link.causes) {
            const Claim& claim = links()[cause].claim;
            if (std::ranges::count(claim.cells, cell) > 0)
                left = claim.holds ? left & claim.digits : left - claim.digits;
            else if (claim.holds && shape().sees(claim.cells.front(), cell))
                left -= claim.digits;
        }
        if (position().emptyCells().has(cell))
            page().marks.notes.push_back({cell, left});
        choices << (left.empty() ? tr("nothing") : Names::anyOf(left));
    }
    return choices.join(tr("; "));
}

void LinkWalker::tellDeadEnd(const Link& link)
{
    if (link.rule == LinkReason::NoDigit) {
        tell(tr("But %1 can only be %2, and each of those is now ruled out. The cell has <r>no "
                "digit left</r>.")
                 .arg(cellsOf(link.claim), Names::anyOf(link.claim.digits)));
        return;
    }
    tell(tr("But %1 needs %2, and it fits only at %3. Each of those is now ruled out, so there is "
            "<r>no place left</r> for it.")
             .arg(names().house(*link.house), anyDigitOf(link.claim), cellsOf(link.claim)));
}

} // namespace nonet
