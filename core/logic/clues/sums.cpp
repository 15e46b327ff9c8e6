// Reasons for clues whose sides come to one total: arrows, diagonals, region sums and the like.

#include "core/logic/clues/reasoners.h"
#include "core/logic/clues/sides.h"

namespace nonet::reasons {
namespace {

int openCellsOf(const Workings& work, const Sides& sides, int side)
{
    return static_cast<int>(std::ranges::count_if(
        sides.cellsOf(side), [&](Cell cell) { return !work[cell].isSingle(); }));
}

void concludeSides(Workings& work, Why why, const Sides& sides, int side, int other)
{
    Finding* found = work.conclude(why, sides.cellsOf(other));
    if (!found)
        return;
    found->first = side;
    found->second = other;
    for (const Cell cell : sides.cellsOf(side)) {
        if (found->limits.size() > 1 || cell != found->limits.front().cell)
            found->from.push_back(cell);
    }
}

/// Gives a side's last cell what it takes to match one that is full.
void completeSide(Workings& work, const Sides& sides, int side)
{
    int full = 0;
    while (full < sides.count() && openCellsOf(work, sides, full) > 0)
        ++full;
    if (full == sides.count())
        return;
    const Cell last =
        *std::ranges::find_if(sides.cellsOf(side), [&](Cell at) { return !work[at].isSingle(); });
    const int left = sides.bound(full, Extreme::Least) - sides.bound(side, Extreme::Least, last);
    work.limit(last,
               digitsFrom(left / sides.weightOf(side, last), left / sides.weightOf(side, last)));
    concludeSides(work, Why::SumRest, sides, side, full);
}

/// Keeps a side from passing the tightest of the others, at the end of the scale named.
void boundSide(Workings& work, const Sides& sides, int side, Extreme extreme)
{
    const bool isCap = extreme == Extreme::Greatest;
    const Extreme opposite = isCap ? Extreme::Least : Extreme::Greatest;
    const int sign = isCap ? 1 : -1;
    int other = side;
    int total = 0;
    for (int each = 0; each < sides.count(); ++each) {
        const int bound = each == side ? 0 : sides.bound(each, extreme);
        if (each != side && (other == side || sign * bound < sign * total)) {
            other = each;
            total = bound;
        }
    }
    const int slack = sign * (total - sides.bound(side, opposite));
    for (const Cell cell : sides.cellsOf(side)) {
        const int weight = sides.weightOf(side, cell);
        if (weight * (work[cell].last() - work[cell].first()) <= slack)
            continue;
        const int left = total - sides.bound(side, opposite, cell);
        work.limit(cell,
                   isCap ? digitsFrom(1, left / weight)
                         : digitsFrom((left + weight - 1) / weight, work.size()));
    }
    concludeSides(work, isCap ? Why::SumAtMost : Why::SumAtLeast, sides, side, other);
}

bool keepWays(Workings& work, const Sides& sides, int side, const Totals& wanted)
{
    const std::span cells = sides.cellsOf(side);
    std::vector<Digits> used(cells.size());
    const auto use = [&](int, std::span<const Digit> digits) {
        bool isAllUsed = true;
        for (std::size_t i = 0; i < digits.size(); ++i) {
            used[i].add(digits[i]);
            isAllUsed = isAllUsed && used[i] == work[cells[i]];
        }
        return !isAllUsed;
    };
    if (!sides.forEachWay(side, wanted, use))
        return false;
    for (std::size_t i = 0; i < cells.size(); ++i)
        work.limit(cells[i], used[i]);
    Finding* found = work.conclude(Why::SumWays, work.cells());
    if (found)
        found->first = side;
    return found != nullptr;
}

} // namespace

void sumBounds(Workings& work)
{
    const Constraint* sum = sumOfClue(work.shape(), work.piece().clue);
    if (!sum)
        return;
    const Sides sides(work.shape(), *sum, work.options());
    for (int side = 0; side < sides.count(); ++side) {
        if (openCellsOf(work, sides, side) == 1)
            completeSide(work, sides, side);
        if (openCellsOf(work, sides, side) == 0)
            continue;
        boundSide(work, sides, side, Extreme::Least);
        boundSide(work, sides, side, Extreme::Greatest);
    }
}

void sumWays(Workings& work)
{
    const Constraint* sum = sumOfClue(work.shape(), work.piece().clue);
    if (!sum)
        return;
    const Sides sides(work.shape(), *sum, work.options());
    std::vector<std::optional<Totals>> totals(sides.count());
    for (int side = 0; side < sides.count(); ++side) {
        if (sides.bound(side, Extreme::Greatest) >= static_cast<int>(Totals().size()))
            return;
    }
    for (int side = 0; side < sides.count(); ++side) {
        if (openCellsOf(work, sides, side) == 0)
            continue;
        Totals wanted = Totals().set();
        for (int other = 0; other < sides.count(); ++other) {
            if (other != side && !totals[other])
                totals[other] = sides.totalsOf(other);
            if (other != side)
                wanted &= *totals[other];
        }
        if (keepWays(work, sides, side, wanted))
            totals.assign(totals.size(), std::nullopt);
    }
}

} // namespace nonet::reasons
