// Reasons for lines on which two or three kinds of digit take turns.

#include "core/logic/clues/reasoners.h"

namespace nonet::reasons {
namespace {

void concludeTurn(Workings& work, Why why, std::span<const Cell> from, Digits kind, int period,
                  int kindCount = 1)
{
    if (Finding* found = work.conclude(why, from)) {
        found->digits = kind;
        found->first = period;
        found->second = kindCount;
    }
}

/// A cell's kind comes back with every turn, and keeps out of the cells between.
void spreadKinds(Workings& work, std::span<const Digits> kinds, int source)
{
    const std::vector<Cell>& line = work.clue().cells;
    const auto period = static_cast<int>(kinds.size());
    Digits every;
    Digits own;
    for (const Digits kind : kinds) {
        every |= kind;
        own |= kind.intersects(work[line[source]]) ? kind : Digits();
    }
    if (own == every)
        return;
    const bool isSettled = std::ranges::count(kinds, own) > 0;
    for (int at = 0; at < std::ssize(line); ++at) {
        if (at != source && (at - source) % period == 0)
            work.limit(line[at], own);
        else if (at != source && isSettled)
            work.limit(line[at], every - own);
    }
    concludeTurn(work, Why::Turn, {&line[source], 1}, own, period, isSettled ? 1 : 2);
}

void takeTurns(Workings& work, std::span<const Digits> kinds)
{
    const auto count = static_cast<int>(work.clue().cells.size());
    for (int source = 0; source < count && count > 1; ++source)
        spreadKinds(work, kinds, source);
}

/// The three kinds, which are the digits that may stand together three cells apart.
std::vector<Digits> kindsOfThirds(const Workings& work)
{
    std::vector<Digits> kinds;
    for (const Constraint* constraint : work.constraints()) {
        const auto* pair = std::get_if<Pair>(&constraint->form);
        if (!pair || pair->relation->partners[0][1].has(1))
            continue;
        for (Digits rest = work.all(); !rest.empty(); rest -= kinds.back())
            kinds.push_back(work.all() - pair->relation->partners[0][rest.first()]);
        break;
    }
    return kinds;
}

} // namespace

void highAndLow(Workings& work)
{
    const int gap = work.clue().numbers[0];
    const std::array kinds{digitsFrom(1, work.size() - gap), digitsFrom(1 + gap, work.size())};
    if (!kinds[0].intersects(kinds[1]))
        takeTurns(work, kinds);
}

void oddAndEven(Workings& work)
{
    takeTurns(work, std::array{work.all() & oddDigits, work.all() - oddDigits});
}

void thirds(Workings& work)
{
    const std::vector<Digits> kinds = kindsOfThirds(work);
    if (kinds.size() != 3)
        return;
    takeTurns(work, kinds);
    const std::vector<Cell>& line = work.clue().cells;
    for (std::size_t turn = 0; turn < 3 && line.size() >= 3; ++turn) {
        const std::array others{line[(turn + 1) % 3], line[(turn + 2) % 3]};
        for (const Digits kind : kinds) {
            if (kind.intersects(work.poolOf(others)))
                continue;
            for (std::size_t at = turn; at < line.size(); at += 3)
                work.limit(line[at], kind);
            concludeTurn(work, Why::LastTurn, others, kind, 3);
        }
    }
}

} // namespace nonet::reasons
