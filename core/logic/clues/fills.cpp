// The last resorts, which know a clue only by its constraints.

#include "core/logic/clues/reasoners.h"
#include "core/logic/patterns/clue_fit.h"

namespace nonet::reasons {
namespace {

constexpr std::size_t mostFills = 6;
constexpr std::size_t mostCellsInFill = 5;

/// False if the clue cannot be kept.
bool settleAll(const Workings& work, CellMap<Digits>& options)
{
    for (bool again = true; std::exchange(again, false);) {
        for (const Constraint* constraint : work.constraints()) {
            const Narrowing narrowing = fitOptions(*constraint, options);
            if (narrowing == Narrowing::Broken)
                return false;
            again |= narrowing == Narrowing::Narrowed;
        }
    }
    return true;
}

/// Finds the ways to fill a few cells in which those that see each other differ.
class FillSearch {
public:
    FillSearch(const Workings& work, std::span<const Cell> open)
        : work_(work), open_(open), options_(work.options())
    {}

    /// False if there are too many.
    bool fill(std::size_t at)
    {
        if (!settleAll(work_, options_))
            return true;
        std::array<Digits, mostCellsInFill> before;
        std::ranges::transform(open_, before.begin(), [&](Cell cell) { return options_[cell]; });
        if (at == open_.size()) {
            std::ranges::transform(std::span(before).first(at),
                                   std::back_inserter(fills.emplace_back()), &Digits::first);
            return fills.size() <= mostFills;
        }
        for (const Digit digit : before[at]) {
            for (const Cell cell : work_.cells())
                options_[cell] = work_[cell];
            for (std::size_t i = 0; i < open_.size(); ++i) {
                const bool sees = work_.shape().sees(open_[at], open_[i]);
                options_[open_[i]] = sees ? before[i].without(digit) : before[i];
            }
            options_[open_[at]] = {digit};
            if (!fill(at + 1))
                return false;
        }
        return true;
    }

    std::vector<std::vector<Digit>> fills;

private:
    const Workings& work_;
    std::span<const Cell> open_;
    CellMap<Digits> options_;
};

} // namespace

void fewFills(Workings& work)
{
    std::vector<Cell> open;
    std::ranges::copy_if(work.cells(), std::back_inserter(open),
                         [&](Cell cell) { return !work[cell].isSingle(); });
    if (open.empty() || open.size() > mostCellsInFill)
        return;
    FillSearch search(work, open);
    if (!search.fill(0))
        return;
    for (std::size_t i = 0; i < open.size(); ++i) {
        Digits used;
        for (const std::vector<Digit>& fill : search.fills)
            used.add(fill[i]);
        work.limit(open[i], used);
    }
    if (Finding* found = work.conclude(Why::Fills, work.cells())) {
        found->cells = std::move(open);
        found->ways = std::move(search.fills);
    }
}

void anyFit(Workings& work)
{
    CellMap<Digits> options = work.options();
    if (!settleAll(work, options))
        return;
    for (const Cell cell : work.cells())
        work.limit(cell, work.all() - (work[cell] - options[cell]));
    work.conclude(Why::NoFit, work.cells());
}

} // namespace nonet::reasons
