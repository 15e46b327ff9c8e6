// Reasons for clues that say which digits their cells hold, but not where.

#include "core/logic/clues/reasoners.h"
#include "core/logic/patterns/clue_fit.h"

namespace nonet::reasons {
namespace {

std::vector<Cell> placesOfAny(const Workings& work, std::span<const Cell> cells, Digits digits)
{
    std::vector<Cell> places;
    std::ranges::copy_if(cells, std::back_inserter(places),
                         [&](Cell cell) { return work[cell].intersects(digits); });
    return places;
}

/// Whether there is a place for each digit of the set, and a digit of it for each cell.
bool mayHold(const Workings& work, Digits set)
{
    return work.poolOf(work.cells()).hasAll(set)
        && std::ranges::all_of(work.cells(), [&](Cell cell) { return work[cell].intersects(set); });
}

template <class Fits>
void keepRuns(Workings& work, Why why, Fits fits)
{
    const auto length = static_cast<int>(work.cells().size());
    const Digits missing = work.all() - work.poolOf(work.cells());
    Digits starts;
    Digits allowed;
    for (const Digit start : digitsFrom(1, work.size() + 1 - length)) {
        if (const Digits run = digitsFrom(start, start + length - 1); fits(run)) {
            starts.add(start);
            allowed |= run;
        }
    }
    for (const Cell cell : work.cells())
        work.limit(cell, allowed);
    if (Finding* found = work.conclude(why, work.cells())) {
        found->digits = missing;
        for (const Digit start : starts)
            found->ways.push_back({start, static_cast<Digit>(start + length - 1)});
    }
}

/// A quadruple's digits that are not yet in place, and its cells that are still open.
struct Unplaced {
    std::vector<Digit> digits;
    std::vector<Cell> cells;

    explicit Unplaced(const Workings& work)
    {
        for (const int listed : work.clue().numbers)
            digits.push_back(static_cast<Digit>(listed));
        for (const Cell cell : work.cells()) {
            if (!work[cell].isSingle())
                cells.push_back(cell);
            else if (const auto at = std::ranges::find(digits, work[cell].first());
                     at != digits.end())
                digits.erase(at);
        }
    }

    Digits set() const
    {
        Digits all;
        for (const Digit digit : digits)
            all.add(digit);
        return all;
    }

    /// Gives the places to the digits, if there are no more of them than those need.
    bool reserve(Workings& work, Digits some, const std::vector<Cell>& places) const
    {
        std::vector<Digit> needed;
        std::ranges::copy_if(digits, std::back_inserter(needed),
                             [&](Digit digit) { return some.has(digit); });
        if (places.size() != needed.size())
            return false;
        for (const Cell cell : places)
            work.limit(cell, some);
        Finding* found =
            work.conclude(Why::Needed, (CellSet(work.cells()) - CellSet(places)).toVector());
        if (found) {
            found->cells = places;
            found->ways = {needed};
        }
        return found != nullptr;
    }
};

} // namespace

void runReach(Workings& work)
{
    const auto length = static_cast<int>(work.cells().size());
    for (const Cell source : work.cells()) {
        const Digits reach =
            digitsFrom(work[source].first() + 1 - length, work[source].last() + length - 1);
        for (const Cell cell : work.cells())
            work.limit(cell, reach);
        if (Finding* found = work.conclude(Why::Reach, {&source, 1}))
            found->first = length;
    }
}

void runs(Workings& work)
{
    const Digits pool = work.poolOf(work.cells());
    keepRuns(work, Why::RunGap, [&](Digits run) { return pool.hasAll(run); });
    keepRuns(work, Why::Runs, [&](Digits run) { return mayHold(work, run); });
}

void runNeeds(Workings& work)
{
    const auto length = static_cast<int>(work.cells().size());
    for (const Cell cell : work.cells()) {
        Digits missing = work.all();
        for (const Cell other : work.cells())
            missing -= other == cell ? Digits() : work[other];
        Digits allowed;
        for (const Digit start : digitsFrom(1, work.size() + 1 - length)) {
            const Digits run = digitsFrom(start, start + length - 1);
            if ((run & missing).count() <= 1)
                allowed |= run.intersects(missing) ? run & missing : run;
        }
        work.limit(cell, allowed);
        if (Finding* found = work.conclude(Why::RunNeeds, work.cells())) {
            std::erase(found->from, cell);
            found->digits = missing;
        }
    }
}

void onlyPlaces(Workings& work)
{
    for (const Constraint* constraint : work.constraints()) {
        const auto* distinct = std::get_if<Distinct>(&constraint->form);
        if (!distinct || !needsFitting(*constraint, work.shape()))
            continue;
        Digits needed = work.all();
        for (const Digits set : distinct->sets)
            needed &= mayHold(work, set) ? set : needed;
        Digits once;
        Digits twice;
        for (const Cell cell : constraint->cells) {
            twice |= once & work[cell];
            once |= work[cell];
        }
        for (const Cell cell : constraint->cells) {
            const Digits own = (work[cell] & needed) - twice;
            if (own.empty())
                continue;
            work.limit(cell, {own.first()});
            if (Finding* found = work.conclude(Why::OnlyPlace, constraint->cells)) {
                for (const Digits set : distinct->sets) {
                    if (mayHold(work, set))
                        found->ways.emplace_back(set.begin(), set.end());
                }
                return;
            }
        }
    }
}

void allListed(Workings& work)
{
    const Unplaced open(work);
    if (open.reserve(work, open.set(), open.cells))
        return;
    for (const Digit digit : open.set()) {
        if (open.reserve(work, {digit}, placesOfAny(work, open.cells, {digit})))
            return;
    }
}

void someListed(Workings& work)
{
    const Unplaced open(work);
    const std::uint32_t listed = open.set().bits();
    for (std::uint32_t bits = listed; bits != 0; bits = (bits - 1) & listed) {
        const Digits some = Digits::fromBits(bits);
        if (open.reserve(work, some, placesOfAny(work, open.cells, some)))
            return;
    }
    for (const Digit digit : open.set()) {
        if (std::ranges::count(work.clue().numbers, digit) < 2)
            continue;
        const CellSet places(placesOfAny(work, work.cells(), {digit}));
        for (const Cell cell : places) {
            if ((places - work.shape().peers(cell)).count() == 1)
                work.limit(cell, work.all().without(digit));
        }
        if (Finding* found = work.conclude(Why::Twice, work.cells()))
            found->digits = {digit};
    }
}

} // namespace nonet::reasons
