// What one part of a clue says in its own words, inside an argument that runs across several.

#include "core/explain/across/across_narrator.h"
#include "core/explain/clues/teller.h"

#include <numeric>

namespace nonet {
namespace {

const Constraint& constraintOn(Cell cell, const CluePart& part)
{
    return *std::ranges::find_if(part.constraints, [&](const Constraint& each) {
        return std::ranges::count(each.cells, cell) > 0;
    });
}

/// Digits for the cells of one side of a sum, in reading order.
using SideWay = std::vector<Candidate>;

/// None if they are too many to list, or are not plain sums.
std::vector<SideWay> waysOfSide(const reasons::Sides& sides, int side,
                                const reasons::Totals& totals)
{
    const std::span cells = sides.cellsOf(side);
    std::vector<SideWay> ways;
    const auto note = [&](int, std::span<const Digit> digits) {
        SideWay& way = ways.emplace_back();
        for (std::size_t index = 0; index < cells.size(); ++index)
            way.push_back({cells[index], digits[index]});
        std::ranges::sort(way, {}, &Candidate::cell);
        return std::ssize(ways) <= reasons::mostWaysTold;
    };
    const auto isPlain = [&](Cell cell) { return sides.weightOf(side, cell) == 1; };
    if (cells.empty() || !std::ranges::all_of(cells, isPlain)
        || !sides.forEachWay(side, totals, note))
        return {};
    std::ranges::sort(ways);
    return ways;
}

/// "1+5 or 4+2"
QString sideWaysInWords(std::span<const SideWay> ways)
{
    QStringList sums;
    for (const SideWay& way : ways) {
        QStringList digits;
        for (const Candidate each : way)
            digits << Names::digit(each.digit);
        sums << digits.join(u'+');
    }
    return Names::alternatives(sums);
}

/// For each rival, two cells that see each other and would hold one digit. None if a rival has
/// none.
std::vector<std::pair<Candidate, Cell>> repeatsBetween(const Shape& shape, const SideWay& way,
                                                       std::span<const SideWay> rivals)
{
    std::vector<std::pair<Candidate, Cell>> repeats;
    for (const SideWay& rival : rivals) {
        const std::size_t before = repeats.size();
        for (const Candidate own : way) {
            const auto twin = std::ranges::find_if(rival, [&](Candidate other) {
                return other.digit == own.digit && shape.sees(own.cell, other.cell);
            });
            if (twin != rival.end() && repeats.size() == before)
                repeats.emplace_back(own, twin->cell);
        }
        if (repeats.size() == before)
            return {};
    }
    return repeats;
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

/// Lists the ways of each side of a sum, and says how those with a lost digit clash with another
/// side. Returns whether that accounts for them all.
bool AcrossNarrator::tellRivalSides(const CluePart& part, const BoardOptions& options, Cell cell,
                                    Digits lost)
{
    const Clue& clue = shape().clues()[part.clue];
    const Constraint* sum = reasons::sumOfClue(shape(), part.clue);
    const auto nameOfSide = reasons::voiceOf(clue).side;
    if (!sum || !nameOfSide)
        return false;
    const reasons::Sides sides(shape(), *sum, options);
    std::vector<int> all(sides.count());
    std::iota(all.begin(), all.end(), 0);
    const reasons::Totals totals = sides.totalsOf(
        std::ranges::min(all, {}, [&](int side) { return sides.totalsOf(side).count(); }));
    const auto nameOf = [&](int side) {
        return nameOfSide({shape(), names(), clue, side, sides.cellsOf(side)});
    };

    std::vector<std::vector<SideWay>> ways;
    std::vector<SideWay> doomed;
    for (const int side : all) {
        ways.push_back(waysOfSide(sides, side, totals));
        if (ways.back().empty() || sides.cellsOf(side).size() == 1)
            continue;
        tell(tr("In reading order, %1 can then only be <g>%2</g>.")
                 .arg(nameOf(side), sideWaysInWords(ways.back())));
        std::ranges::copy_if(ways.back(), std::back_inserter(doomed), [&](const SideWay& way) {
            return std::ranges::any_of(
                way, [&](Candidate each) { return each.cell == cell && lost.has(each.digit); });
        });
    }

    const auto tellRepeat = [&](const SideWay& way) {
        for (const int side : all) {
            if (CellSet(sides.cellsOf(side)).has(cell))
                continue;
            QStringList repeats;
            for (const auto& [own, twin] : repeatsBetween(shape(), way, ways[side]))
                repeats
                    << tr("the %1 in %2").arg(Names::digit(own.digit), sharedBy(own.cell, twin));
            repeats.removeDuplicates();
            if (repeats.empty())
                continue;
            std::vector<Cell> cells;
            std::ranges::transform(way, std::back_inserter(cells), &Candidate::cell);
            //: %1 is a sum such as "1+5", %2 its cells, %3 "the pair at…", %4 "the 5 in column 2".
            tell(tr("With %1 at %2, %3 would <b>repeat %4</b>.")
                     .arg(sideWaysInWords({&way, 1}), names().cells(cells), nameOf(side),
                          Names::alternatives(repeats)));
            return true;
        }
        return false;
    };
    return !doomed.empty() && std::ranges::all_of(doomed, tellRepeat);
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
    if (!tellRivalSides(part, options, cell, lost))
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
    tell((supposed.has(reason->cell) ? tr("But we supposed %2 at %1, so this <r>does not work</r>.")
                                     : tr("That rules out all that was still open to %1, namely "
                                          "%2. It has <r>no digit left</r>."))
             .arg(names().cell(reason->cell), oneOrAnyOf(reason->lost)));
}

} // namespace nonet
