// Reasons for skyscrapers.

#include "core/logic/clues/reasoners.h"

namespace nonet::reasons {
namespace {

/// Bit i stands for i skyscrapers in view.
using Counts = std::uint32_t;
/// For each place on the line, and each height of the tallest before it.
using Skylines = std::array<std::array<Counts, maxSize + 1>, maxSize + 1>;

/// Calls `visit(tallest, digit, taller)` for each way to go on at a place.
template <class Visit>
void forEachStorey(const Workings& work, int at, Visit visit)
{
    // The digits before it all differ, so the tallest is at least their number.
    for (int tallest = at; tallest <= (at == 0 ? 0 : work.size()); ++tallest) {
        for (const Digit digit : work[work.clue().cells[at]]) {
            if (const int taller = std::max<int>(tallest, digit); digit != tallest && taller > at)
                visit(tallest, digit, taller);
        }
    }
}

Counts together(Counts before, Counts after)
{
    Counts all = 0;
    for (; before != 0; before &= before - 1)
        all |= after << std::countr_zero(before);
    return all;
}

/// Rules out the digits of one cell with which the count is too low, and those with which it is too
/// high. Returns whether there were any.
bool keepCount(Workings& work, Cell cell, std::span<const Counts> countsWith)
{
    const int wanted = work.clue().numbers[0];
    std::array<Digits, 2> lost;
    std::array<int, 2> nearest{0, maxSize};
    for (const Digit digit : work[cell]) {
        const auto most = static_cast<int>(std::bit_width(countsWith[digit])) - 1;
        const int least = std::countr_zero(countsWith[digit]);
        if (most >= 0 && most < wanted) {
            lost[0].add(digit);
            nearest[0] = std::max(nearest[0], most);
        } else if (most >= 0 && least > wanted) {
            lost[1].add(digit);
            nearest[1] = std::min(nearest[1], least);
        }
    }
    for (const int side : {0, 1}) {
        work.limit(cell, work.all() - lost[side]);
        if (Finding* found = work.conclude(side == 0 ? Why::TooFew : Why::TooMany, work.cells())) {
            std::erase(found->from, cell);
            found->first = nearest[side];
        }
    }
    return !(lost[0] | lost[1]).empty();
}

void keepTallest(Workings& work)
{
    for (int count = 1; count < work.size(); ++count) {
        const Digits tall = digitsFrom(work.size() + 1 - count, work.size());
        const auto mayBeTall = [&](Cell cell) { return work[cell].intersects(tall); };
        if (std::ranges::count_if(work.cells(), mayBeTall) != count)
            continue;
        for (const Cell cell : work.cells())
            work.limit(cell, mayBeTall(cell) ? tall : work.all());
        if (Finding* found = work.conclude(Why::Tallest)) {
            found->digits = tall;
            std::ranges::partition_copy(work.cells(), std::back_inserter(found->cells),
                                        std::back_inserter(found->from), mayBeTall);
            return;
        }
    }
}

} // namespace

void skylineRoom(Workings& work)
{
    const std::vector<Cell>& line = work.clue().cells;
    const int wanted = work.clue().numbers[0];
    if (wanted == 1)
        work.limit(line.front(), {static_cast<Digit>(work.size())});
    for (int at = 0; at + 1 < wanted && at < work.size(); ++at)
        work.limit(line[at], digitsFrom(1, work.size() - wanted + 1 + at));
    work.conclude(Why::Skyline);
}

void skylineCount(Workings& work)
{
    Skylines before{};
    Skylines after{};
    before[0][0] = 1;
    after[work.size()][work.size()] = 1;
    for (int at = 0, back = work.size() - 1; back >= 0; ++at, --back) {
        forEachStorey(work, at, [&](int tallest, Digit, int taller) {
            before[at + 1][taller] |= before[at][tallest] << (taller > tallest ? 1 : 0);
        });
        forEachStorey(work, back, [&](int tallest, Digit, int taller) {
            after[back][tallest] |= after[back + 1][taller] << (taller > tallest ? 1 : 0);
        });
    }
    for (int at = 0; at < work.size(); ++at) {
        std::array<Counts, maxSize + 1> countsWith{};
        forEachStorey(work, at, [&](int tallest, Digit digit, int taller) {
            countsWith[digit] |= together(before[at][tallest], after[at + 1][taller])
                << (taller > tallest ? 1 : 0);
        });
        // Each cell has a reason of its own to check, so they are taken one at a time.
        if (keepCount(work, work.clue().cells[at], countsWith))
            return;
    }
    keepTallest(work);
}

} // namespace nonet::reasons
