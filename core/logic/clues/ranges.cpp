// Reasons from the order of digits along a line: rising ones, and those held in or out by its ends.

#include "core/logic/clues/reasoners.h"

namespace nonet::reasons {
namespace {

/// Calls `visit(index, rises)` for each cell beyond `start` in one direction, with how often the
/// digits must change on the way. They must between cells that see each other.
template <class Visit>
void walkRises(const Workings& work, int start, int step, Visit visit)
{
    const std::vector<Cell>& line = work.clue().cells;
    int rises = 0;
    int level = start;
    for (int at = start + step; at >= 0 && at < std::ssize(line); at += step) {
        for (int before = level; before != at; before += step) {
            if (work.shape().sees(line[before], line[at])) {
                ++rises;
                level = at;
                break;
            }
        }
        visit(at, rises);
    }
}

void leaveRoomOnLine(Workings& work)
{
    const std::vector<Cell>& line = work.clue().cells;
    const auto count = static_cast<int>(line.size());
    std::array<std::uint8_t, maxClueCells> below{};
    std::array<std::uint8_t, maxClueCells> above{};
    walkRises(work, 0, 1, [&](int at, int rises) { below[at] = rises; });
    walkRises(work, count - 1, -1, [&](int at, int rises) { above[at] = rises; });
    for (int at = 0; at < count; ++at) {
        work.limit(line[at], digitsFrom(1 + below[at], work.size() - above[at]));
        if (Finding* found = work.conclude(Why::Place)) {
            found->first = at;
            found->second = count - 1 - at;
        }
    }
}

std::span<const Cell> innerOf(const Clue& clue)
{
    const std::span<const Cell> cells = clue.cells;
    return cells.size() > 2 ? cells.subspan(1, cells.size() - 2) : cells.first(0);
}

/// The two ends, from the point of view of each.
std::array<std::pair<Cell, Cell>, 2> endsOf(const Clue& clue)
{
    return {{{clue.cells.front(), clue.cells.back()}, {clue.cells.back(), clue.cells.front()}}};
}

Digits atLeastApart(Digits digits, int gap, int size)
{
    return digitsFrom(1, digits.last() - gap) | digitsFrom(digits.first() + gap, size);
}

/// The highest that the lower end can be, and the lowest that the higher one can.
std::pair<int, int> roomAround(const Workings& work, std::span<const Cell> crowd)
{
    int low = work.size();
    int high = 1;
    for (const Cell cell : innerOf(work.clue())) {
        low = std::min(low, work[cell].last() - 1);
        high = std::max(high, work[cell].first() + 1);
    }
    Digits lower = work.poolOf(crowd);
    Digits upper = lower;
    for (std::size_t i = 1; i < crowd.size() && !lower.isSingle(); ++i) {
        lower.remove(lower.last());
        upper.remove(upper.first());
    }
    return {std::min(low, lower.last() - 1), std::max(high, upper.first() + 1)};
}

void keepInside(Workings& work)
{
    const std::array ends{work.clue().cells.front(), work.clue().cells.back()};
    const Digits pool = work.poolOf(ends);
    for (const Cell cell : innerOf(work.clue()))
        work.limit(cell, digitsFrom(pool.first() + 1, pool.last() - 1));
    if (Finding* found = work.conclude(Why::Inside, ends)) {
        found->first = pool.first();
        found->second = pool.last();
    }
}

} // namespace

void rising(Workings& work)
{
    leaveRoomOnLine(work);
    const std::vector<Cell>& line = work.clue().cells;
    const auto count = static_cast<int>(line.size());
    for (int start = 0; start < count; ++start) {
        const int least = work[line[start]].first();
        walkRises(work, start, 1, [&](int at, int rises) {
            work.limit(line[at], digitsFrom(least + rises, work.size()));
        });
        work.conclude(Why::Above, {&line[start], 1});
    }
    for (int start = count - 1; start >= 0; --start) {
        const int most = work[line[start]].last();
        walkRises(work, start, -1,
                  [&](int at, int rises) { work.limit(line[at], digitsFrom(1, most - rises)); });
        work.conclude(Why::Below, {&line[start], 1});
    }
}

void betweenEnds(Workings& work)
{
    const std::span inner = innerOf(work.clue());
    if (inner.empty())
        return;
    keepInside(work);
    const std::vector<Cell> crowd = cellsInSight(work.shape(), inner);
    const auto [low, high] = roomAround(work, crowd);
    for (const auto& [end, other] : endsOf(work.clue())) {
        work.limit(end,
                   (work[other].last() >= high ? digitsFrom(1, low) : Digits())
                       | (work[other].first() <= low ? digitsFrom(high, work.size()) : Digits()));
        if (Finding* found = work.conclude(Why::Circle, inner)) {
            found->from.push_back(other);
            found->first = low;
            found->second = high;
            found->cells = crowd;
        }
        const auto between = static_cast<int>(crowd.size());
        if (Finding* found = work.keep(end, atLeastApart(work[other], between + 1, work.size()),
                                       Why::CircleGap, other))
            found->first = between;
    }
    keepInside(work);
}

void outsideEnds(Workings& work)
{
    const std::array ends{work.clue().cells.front(), work.clue().cells.back()};
    Digits enclosed = work.all();
    for (const Digit one : work[ends[0]]) {
        for (const Digit other :
             work[ends[1]] & atLeastApart({one}, work.clue().numbers[0], work.size()))
            enclosed &= digitsFrom(std::min(one, other), std::max(one, other));
    }
    for (const Cell cell : innerOf(work.clue()))
        work.limit(cell, work.all() - enclosed);
    if (Finding* found = work.conclude(Why::LockedOut, ends))
        found->digits = enclosed;
}

void endsThatLockOut(Workings& work)
{
    for (const auto& [end, other] : endsOf(work.clue())) {
        for (const Cell cell : innerOf(work.clue())) {
            Digits allowed = work.all();
            for (const Digit one : work[end]) {
                const Digits far =
                    work[other] & atLeastApart({one}, work.clue().numbers[0], work.size());
                const Digits inner = work[cell];
                const auto encloses = [&](Digit two) {
                    return digitsFrom(std::min(one, two), std::max(one, two)).hasAll(inner);
                };
                if (std::ranges::all_of(far, encloses))
                    allowed.remove(one);
            }
            work.limit(end, allowed);
            work.conclude(Why::WouldLockOut, std::array{other, cell});
        }
    }
}

} // namespace nonet::reasons
