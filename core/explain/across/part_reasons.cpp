// What one part of a clue says in its own words, inside an argument that runs across several.

#include "core/explain/across/across_narrator.h"
#include "core/explain/clues/teller.h"

namespace nonet {
namespace {

const Constraint& constraintOn(Cell cell, const CluePart& part)
{
    return *std::ranges::find_if(part.constraints, [&](const Constraint& each) {
        return std::ranges::count(each.cells, cell) > 0;
    });
}

} // namespace

std::optional<AcrossNarrator::Reason>
AcrossNarrator::reasonAgainst(Cell cell, Digits lost, const CluePart& part,
                              const BoardOptions& options) const
{
    reasons::Account account = reasons::accountOf(shape(), constraintOn(cell, part), cell, lost,
                                                  [&](Cell each) { return options[each]; });
    if (account.findings.empty())
        return std::nullopt;
    const int words = reasons::wordsFor(account.findings, shape(),
                                        [&](Cell each) { return account.known[each]; });
    return Reason{std::move(account), cell, lost, words};
}

std::optional<AcrossNarrator::Reason> AcrossNarrator::starvationOf(const CluePart& part,
                                                                   BoardOptions options) const
{
    std::optional<Reason> shortest;
    const auto tryEachCell = [&] {
        for (const Cell cell : part.set& position().emptyCells()) {
            std::optional<Reason> reason = reasonAgainst(cell, options[cell], part, options);
            if (reason && (!shortest || reason->words < shortest->words))
                shortest = std::move(reason);
        }
    };
    tryEachCell();
    if (shortest)
        return shortest;
    // The reasons of some rules leave it to the reader that a digit does not repeat.
    for (const Cell cell : part.cells) {
        for (const Cell peer :
             options[cell].isSingle() ? shape().peers(cell) & part.set : CellSet())
            options[peer] -= options[peer].isSingle() ? Digits() : options[cell];
    }
    tryEachCell();
    return shortest;
}

void AcrossNarrator::tellReason(const Reason& reason, const CellSet& supposed)
{
    using Ending = reasons::Teller::Ending;
    const reasons::Account& account = reason.account;
    const int clue = account.piece.clue;
    const QString rule = statementOf(clue);
    const bool isRuleNew = rulesStated_.insert(rule).second;
    if (inView_ && inView_->clue == clue && anchorOf(*inView_) == Anchor::Outside)
        saidOfClash_.insert(reasons::pointingOutside(shape(), names(), clue));

    const Digits allowed = account.findings.back().limits.back().allowed;
    const bool isShorterDenied =
        allowed.intersects(reason.lost) || reason.lost.count() <= allowed.count();
    const CellSet open = position().emptyCells() - supposed;
    reasons::Teller teller(shape(), names(), account, CellSet(account.cells) - open);
    const std::vector<QStringList> paragraphs =
        teller.tell(isShorterDenied ? Ending::Denial : Ending::Whichever);
    badge((teller.cellsRead() - position().emptyCells()).toVector(), shape().digits(), Tone::Other,
          Style::Ring);
    for (const Cell cell : teller.cellsRead() & open) {
        if (std::ranges::count(page().marks.notes, cell, &Marks::Notes::cell) == 0)
            showCandidates(std::array{cell});
    }
    for (const QStringList& paragraph : paragraphs) {
        for (const QString& sentence : paragraph) {
            if ((isRuleNew || sentence != rule) && saidOfClash_.insert(sentence).second)
                tell(sentence);
        }
    }
}

/// The supposed digit leaves another cell of the part only the one that this cell then loses.
bool AcrossNarrator::tellKnockOn(const CluePart& part, Cell cell, Digits lost, Candidate supposed)
{
    const std::vector<Cell> between =
        (part.set & shape().peers(cell) & shape().peers(supposed.cell)).toVector();
    const auto other = std::ranges::find_if(between, [&](Cell each) {
        return lost.isSingle() && position().candidates(each) == (lost | Digits{supposed.digit});
    });
    if (other == between.end())
        return false;
    stateRule(part.clue);
    tellBlocked(supposed, std::array{*other});
    tell(tr("That leaves it only %1.").arg(oneOrAnyOf(lost)));
    showCandidates(std::array{*other});
    tellBlocked({*other, lost.first()}, std::array{cell});
    return true;
}

/// Lists the ways to fill the rest of the part, if they are few.
void AcrossNarrator::tellFewWays(const CluePart& part, BoardOptions& options, Candidate supposed)
{
    const std::vector<Cell> open =
        ((part.set & position().emptyCells()) - CellSet{supposed.cell}).toVector();
    QStringList ways;
    const bool sawAll = forEachWay(part, shape(), options, [&](const BoardOptions& way) {
        QStringList digits;
        for (const Cell cell : open)
            digits << Names::digit(way[cell].first());
        ways << digits.join(u'–');
        return ways.size() <= reasons::mostWaysTold;
    });
    if (!sawAll || ways.empty())
        return;
    ways.sort();
    //: %1 is some cells, and %2 a list such as "1–2–5 or 2–1–5".
    tell(tr("In reading order, %1 can then only be <g>%2</g>.")
             .arg(names().cells(open), Names::alternatives(ways)));
}

void AcrossNarrator::tellNarrowing(const CluePart& part, Cell cell, Digits lost, Candidate supposed)
{
    if (tellKnockOn(part, cell, lost, supposed))
        return;
    BoardOptions options = optionsOf(position());
    options[supposed.cell] = {supposed.digit};
    std::optional<Reason> reason = reasonAgainst(cell, lost, part, options);
    suppose(supposed, shape(), options);
    // A reason that rests on what the digit takes from its peers must first say that.
    constexpr int wordsForBlocking = 15;
    if (std::optional<Reason> blocking = reasonAgainst(cell, lost, part, options);
        blocking && (!reason || blocking->words + wordsForBlocking < reason->words)) {
        std::vector<Cell> blocked;
        for (const Cell peer :
             part.set& shape().peers(supposed.cell) & position().places(supposed.digit)) {
            if (!blocking->account.known[peer].has(supposed.digit))
                blocked.push_back(peer);
        }
        if (!blocked.empty())
            tellBlocked(supposed, blocked);
        reason = std::move(blocking);
    }
    if (reason && reason->account.findings.back().why != reasons::Why::NoFit)
        return tellReason(*reason, {supposed.cell});
    stateRule(part.clue);
    tellCandidates(part.set - CellSet{supposed.cell});
    tellFewWays(part, options, supposed);
    tell(tr("With that %1, no way to fill %2 has <b>%3 at %4</b>.")
             .arg(Names::digit(supposed.digit), names().clue(part.clue), oneOrAnyOf(lost),
                  names().cell(cell)));
}

void AcrossNarrator::tellBroken(const CluePart& part, const BoardOptions& options,
                                const CellSet& supposed)
{
    QStringList left;
    for (const Cell cell : part.set) {
        left << Names::anyOf(options[cell]);
        if (position().emptyCells().has(cell))
            page().marks.notes.push_back({cell, options[cell]});
    }
    lookAt(part);
    const std::optional<Reason> reason = starvationOf(part, options);
    if (!reason) {
        stateRule(part.clue);
        tell(tr("In reading order, its cells could then be: %1.").arg(left.join(tr("; "))));
        return tell(tr("<r>No choice</r> among those digits obeys the clue."));
    }
    tellReason(*reason, supposed - CellSet{reason->cell});
    tell((supposed.has(reason->cell)
              ? tr("But we supposed %2 at %1, so this <r>does not work</r>.")
              : tr("But %1 could then only be %2, so it has <r>no digit left</r>."))
             .arg(names().cell(reason->cell), oneOrAnyOf(reason->lost)));
}

} // namespace nonet
