// The words for clues whose sides come to one total.

#include "core/explain/clues/teller.h"
#include "core/logic/patterns/drafting.h"

namespace nonet::reasons {
namespace {

Extreme oppositeOf(Extreme extreme)
{
    return extreme == Extreme::Least ? Extreme::Greatest : Extreme::Least;
}

std::vector<int> listOf(const Totals& totals)
{
    std::vector<int> all;
    for (int total = 0; total < static_cast<int>(totals.size()); ++total) {
        if (totals[total])
            all.push_back(total);
    }
    return all;
}

bool isPlainCell(const Sides& sides, int side)
{
    return sides.cellsOf(side).size() == 1 && sides.weightOf(side, sides.cellsOf(side)[0]) == 1;
}

bool isWeighted(const Sides& sides, int side)
{
    return std::ranges::any_of(sides.cellsOf(side),
                               [&](Cell cell) { return sides.weightOf(side, cell) > 1; });
}

/// "7 (3+4)"
QString worked(int total, std::span<const Summand> summands)
{
    QStringList terms;
    for (const auto [digit, weight] : summands)
        terms << (weight == 1 ? QString::number(digit)
                              : QStringLiteral("%1×%2").arg(weight).arg(digit));
    return terms.size() < 2 ? QString::number(total)
                            : QStringLiteral("%1 (%2)").arg(total).arg(terms.join(u'+'));
}

} // namespace

Sides Teller::sides() const { return {shape_, *sumOfClue(shape_, account_.piece.clue), known_}; }

QString Teller::sideName(int side) const
{
    return voice_.side({shape_, names_, clue_, side, sides().cellsOf(side)});
}

QString Teller::workedBound(int side, Extreme extreme, std::optional<Cell> apart) const
{
    std::vector<Summand> summands;
    const int total = sides().bound(side, extreme, apart, &summands);
    return worked(total, summands);
}

void Teller::knowSide(int side, Extreme extreme, std::optional<Cell> apart)
{
    const bool isLowest = extreme == Extreme::Least;
    std::vector<Cell> cells(sides().cellsOf(side).begin(), sides().cellsOf(side).end());
    std::erase(cells, apart);
    CellMap<Digits> ranges = known_;
    int withRepeats = 0;
    for (const Cell cell : cells) {
        const Digit edge = isLowest ? known_[cell].first() : known_[cell].last();
        if (!known_[cell].isSingle())
            ranges[cell] = isLowest ? digitsFrom(edge, shape_.size()) : digitsFrom(1, edge);
        withRepeats += edge * sides().weightOf(side, cell);
    }
    const int bound = sides().bound(side, extreme, apart);
    const Sides byRanges(shape_, *sumOfClue(shape_, account_.piece.clue), ranges);
    if (byRanges.bound(side, extreme, apart) != bound) {
        knowAll(cells);
    } else {
        for (const Cell cell : cells) {
            if (filled_.has(cell))
                read_.add(cell);
            else if (ranges[cell] != shape_.digits() && stated_[cell] != known_[cell])
                knowBound(cell, extreme);
        }
    }
    // One house that holds the whole side serves for each of its cells in turn.
    const std::span whole = sides().cellsOf(side);
    if (withRepeats != bound)
        tellNoRepeats(commonHouses(shape_, CellSet(whole)).empty() ? cells : whole);
}

void Teller::tellSideBound(int side, Extreme extreme, int target)
{
    const std::span cells = sides().cellsOf(side);
    if (cells.empty()) {
        say(tr("%1 must come to <b>%2</b>.").arg(sideName(target), workedBound(side, extreme)));
    } else if (isPlainCell(sides(), side)) {
        knowBound(cells.front(), extreme, sideName(side));
    } else {
        knowSide(side, extreme);
        QString total = workedBound(side, extreme);
        if (!std::ranges::all_of(cells, [&](Cell cell) { return known_[cell].isSingle(); }))
            total = (extreme == Extreme::Least ? tr("at least %1") : tr("at most %1")).arg(total);
        //: %1 is a part of a clue, such as "the shaft", and %2 "7 (3+4)" or "at least 3 (1+2)".
        say(tr("%1 comes to <b>%2</b>.").arg(sideName(side), total));
    }
}

void Teller::tellSumBound(const Finding& finding)
{
    const int side = finding.first;
    const Extreme extreme = finding.why == Why::SumAtMost ? Extreme::Greatest : Extreme::Least;
    const Extreme opposite = oppositeOf(extreme);
    tellSideBound(finding.second, extreme, side);
    if (isPlainCell(sides(), side))
        return close(finding, true);
    if (!isPlainCell(sides(), finding.second))
        sayInVoice(voice_.alike);
    for (const Limit& limit : finding.limits) {
        knowSide(side, opposite, limit.cell);
        if (const int weight = sides().weightOf(side, limit.cell); weight > 1)
            say(tr("In that sum, %1 is multiplied by %2.")
                    .arg(names_.cell(limit.cell))
                    .arg(weight));
    }
    for (const Limit& limit : finding.limits)
        close(limit, clauseByRest(side, limit, opposite));
}

/// What is left for a cell, when the others of its side go to the extreme.
Teller::Clause Teller::clauseByRest(int side, const Limit& limit, Extreme extreme) const
{
    Clause clause = clauseFor(limit.allowed, limit.lost, true);
    const std::vector<Cell> others =
        (CellSet(sides().cellsOf(side)) - CellSet{limit.cell}).toVector();
    if (others.empty())
        return clause;
    const bool denies = std::string_view(clause.form) == cannotBe({}).form;
    const bool isSettled =
        std::ranges::all_of(others, [&](Cell cell) { return known_[cell].isSingle(); });
    QString rest = workedBound(side, extreme, limit.cell);
    if (!isSettled)
        rest = (extreme == Extreme::Least ? tr("at least %1") : tr("at most %1")).arg(rest);
    if (others.size() == 1 && !isWeighted(sides(), side) && (isSettled || voice_.mate)) {
        const QString other = names_.cell(others.front());
        clause.details << (voice_.mate ? Voices::tr(voice_.mate).arg(other) : other)
                       << (isSettled ? oneOrAnyOf(known_[others.front()]) : rest);
        //: %3 is a cell, and %4 "a 5" or "at least 3".
        return {denies ? QT_TR_N_NOOP("%1 <r>cannot be %2</r>, since %3 is %4.")
                       : QT_TR_N_NOOP("%1 <g>must be %2</g>, since %3 is %4."),
                clause.details};
    }
    clause.details << tr("the rest of %1").arg(sideName(side)) << rest;
    //: %3 is "the rest of the shaft", and %4 "5" or "at least 3 (1+2)".
    return {denies ? QT_TR_N_NOOP("%1 <r>cannot be %2</r>, since %3 comes to %4.")
                   : QT_TR_N_NOOP("%1 <g>must be %2</g>, since %3 comes to %4."),
            clause.details};
}

std::vector<std::vector<Digit>> Teller::waysOf(int side, const Totals& totals,
                                               bool areOrdered) const
{
    const std::span cells = sides().cellsOf(side);
    std::vector<std::vector<Digit>> ways;
    const auto note = [&](int, std::span<const Digit> digits) {
        std::vector<Digit> way;
        for (const Cell cell : CellSet(cells))
            way.push_back(digits[std::ranges::find(cells, cell) - cells.begin()]);
        if (!areOrdered)
            std::ranges::sort(way);
        if (std::ranges::count(ways, way) == 0)
            ways.push_back(std::move(way));
        return std::ssize(ways) <= mostWaysTold;
    };
    if (isWeighted(sides(), side) || !sides().forEachWay(side, totals, note))
        return {};
    std::ranges::sort(ways);
    return ways;
}

QString Teller::totalsInWords(const Totals& totals)
{
    constexpr std::size_t mostTotalsSpelt = 9;
    const std::vector<int> all = listOf(totals);
    QStringList parts;
    for (std::size_t first = 0, last = 0; first < all.size(); first = ++last) {
        while (all.size() > mostTotalsSpelt && last + 1 < all.size()
               && all[last + 1] == all[last] + 1)
            ++last;
        parts << (first == last ? QString::number(all[first])
                                : QStringLiteral("%1–%2").arg(all[first]).arg(all[last]));
    }
    return Names::alternatives(parts);
}

/// Says how low or how high the other side can go, if that is all that its totals do to `own`.
bool Teller::tellOnlyBound(int other, const Totals& totals, const Totals& own, int side)
{
    const std::vector<int> barred = listOf(own & ~totals);
    for (const Extreme extreme : {Extreme::Least, Extreme::Greatest}) {
        const int bound = sides().bound(other, extreme);
        const auto isBeyond = [&](int total) {
            return extreme == Extreme::Least ? total < bound : total > bound;
        };
        if (!barred.empty() && std::ranges::all_of(barred, isBeyond)) {
            tellSideBound(other, extreme, side);
            return true;
        }
    }
    return false;
}

Totals Teller::tellTotalsFor(int side)
{
    std::vector<std::pair<int, Totals>> others;
    for (int other = 0; other < sides().count(); ++other) {
        if (other != side)
            others.emplace_back(other, sides().totalsOf(other));
    }
    std::ranges::stable_sort(others, {}, [](const auto& each) { return each.second.count(); });
    const Totals own = sides().totalsOf(side);
    Totals wanted = Totals().set();
    for (const auto& [other, totals] : others) {
        const std::span cells = sides().cellsOf(other);
        if (!wanted.all() && (wanted & own & ~totals).none())
            continue;
        wanted &= totals;
        if (cells.empty()) {
            say(tr("%1 must come to <b>%2</b>.").arg(sideName(side), totalsInWords(totals)));
        } else if (isPlainCell(sides(), other) && known_[cells.front()] == shape_.digits()) {
            knowBound(cells.front(), Extreme::Greatest, sideName(other));
        } else if (isPlainCell(sides(), other)) {
            read_.add(cells.front());
            say(known_[cells.front()].isSingle()
                    ? tr("%1 is <b>%2</b>.").arg(sideName(other), oneOrAnyOf(known_[cells.front()]))
                    : tr("%1 can only be <b>%2</b>.", nullptr, 1)
                          .arg(sideName(other), oneOrAnyOf(known_[cells.front()])));
        } else if (!tellOnlyBound(other, totals, own, side)) {
            knowAll(cells);
            //: %1 is a part of a clue, such as "the shaft", and %2 "7 or 9" or "6–15".
            say(tr("%1 can only come to <b>%2</b>.").arg(sideName(other), totalsInWords(totals)));
        }
    }
    return wanted;
}

void Teller::tellSumWays(const Finding& finding)
{
    const int side = finding.first;
    const Totals wanted = tellTotalsFor(side);
    if (isPlainCell(sides(), side)) {
        const Limit& limit = finding.limits.front();
        return close(limit, cannotBe(oneOrAnyOf(limit.lost)));
    }
    const std::span cells = sides().cellsOf(side);
    knowAll(cells);
    std::vector<std::vector<Digit>> ways = waysOf(side, wanted, false);
    const auto usesLostDigit = [&](const std::vector<Digit>& way) {
        return std::ranges::any_of(finding.limits, [&](const Limit& limit) {
            return std::ranges::any_of(way, [&](Digit digit) { return limit.lost.has(digit); });
        });
    };
    const bool isOrdered = std::ranges::any_of(ways, usesLostDigit);
    if (isOrdered)
        ways = waysOf(side, wanted, true);
    std::vector<Cell> open = (CellSet(cells) - filled_).toVector();
    tellNoRepeats(open);
    if (!ways.empty()) {
        //: %1 is a part of a clue, such as "the shaft", and %2 a list such as "1+5 or 2+4".
        say((isOrdered ? tr("In reading order, %1 can then only be <g>%2</g>.")
                       : tr("That leaves only <g>%2</g> for %1."))
                .arg(sideName(side), Names::anyOfSums(ways)));
        return close(finding);
    }
    for (const Limit& limit : finding.limits)
        close(limit, clauseForMiss(side, limit, wanted));
}

Teller::Clause Teller::clauseForMiss(int side, const Limit& limit, const Totals& wanted) const
{
    CellMap<Digits> with = known_;
    with[limit.cell] = limit.lost;
    const Sides supposed(shape_, *sumOfClue(shape_, account_.piece.clue), with);
    const Totals totals = supposed.totalsOf(side);
    const std::vector<int> made = listOf(totals);
    const std::vector<int> due = listOf(wanted);
    const QStringList details{oneOrAnyOf(limit.lost), sideName(side)};
    if (made.empty() || due.empty() || (totals & wanted).any()) {
        return {QT_TR_N_NOOP(
                    "%1 <r>cannot be %2</r>: the rest of %3 could not make up the difference."),
                details};
    }
    const bool isOver = made.front() > due.back();
    if (!isOver && made.back() >= due.front()) {
        //: %3 is a part of a clue, such as "the shaft", and %4 and %5 are each "7 or 9" or "6–15".
        return {QT_TR_N_NOOP("%1 <r>cannot be %2</r>: %3 would then come to %4, and not to %5."),
                details + QStringList{totalsInWords(totals), totalsInWords(wanted)}};
    }
    const int nearest = isOver ? made.front() : made.back();
    std::vector<Summand> summands;
    if (supposed.bound(side, isOver ? Extreme::Least : Extreme::Greatest, {}, &summands) != nearest)
        summands.clear();
    // In one order, so that cells of which the same holds share a sentence.
    std::ranges::sort(summands, std::greater(), &Summand::digit);
    const QString total =
        (isOver ? tr("at least %1") : tr("at most %1")).arg(worked(nearest, summands));
    return {QT_TR_N_NOOP("%1 <r>cannot be %2</r>: %3 would then come to %4."),
            details + QStringList{total}};
}

} // namespace nonet::reasons
