#include "core/explain/chains/link_walker.h"

#include "core/explain/clues/teller.h"
#include "core/logic/patterns/drafting.h"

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
            for (const int cause :
                 tellsItsCauses(link) == pass ? link.causes : std::vector<int>()) {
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
    if (!isIntroduced_[index])
        tell(introduction(index));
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
