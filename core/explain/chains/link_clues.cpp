// The links that rest on a cage, on the sum of some houses, or on another clue.

#include "core/explain/chains/link_walker.h"
#include "core/explain/clues/teller.h"
#include "core/logic/patterns/drafting.h"

namespace nonet {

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
    if (tellClueInItsWords(link))
        return;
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

bool LinkWalker::tellClueInItsWords(const Link& link)
{
    const Constraint& constraint = shape().constraints()[link.set];
    const Cell target = link.claim.cells.front();
    const reasons::Account account =
        reasons::accountOf(shape(), constraint, target, link.claim.digits,
                           [&](Cell cell) { return optionsUnder(link, cell); });
    if (account.findings.empty() || link.claim.cells.size() > 1)
        return false;
    reasons::Teller teller(shape(), names(), account,
                           CellSet(account.cells) - position().emptyCells());
    for (const QStringList& paragraph : teller.tell(reasons::Teller::Ending::Denial))
        std::ranges::for_each(paragraph, [&](const QString& sentence) { goOn(sentence); });
    showOptions(link, (teller.cellsRead() - CellSet{target}).toVector());
    return true;
}

void LinkWalker::tellSummands(const Link& link, std::span<const Cell> cells)
{
    tell(
        tr("In reading order, the cells in the sum can now be: %1.").arg(showOptions(link, cells)));
}

Digits LinkWalker::optionsUnder(const Link& link, Cell cell) const
{
    Digits left = position().options(cell);
    for (const int cause : link.causes) {
        const Claim& claim = links()[cause].claim;
        if (std::ranges::count(claim.cells, cell) > 0)
            left = claim.holds ? left & claim.digits : left - claim.digits;
        else if (claim.holds && shape().sees(claim.cells.front(), cell))
            left -= claim.digits;
    }
    return left;
}

QString LinkWalker::showOptions(const Link& link, std::span<const Cell> cells)
{
    QStringList choices;
    for (const Cell cell : CellSet(cells)) {
        const Digits left = optionsUnder(link, cell);
        if (position().emptyCells().has(cell))
            page().marks.notes.push_back({cell, left});
        choices << (left.empty() ? tr("nothing") : Names::anyOf(left));
    }
    return choices.join(tr("; "));
}

} // namespace nonet
