#include "core/model/breach.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace nonet {
namespace {

std::vector<Cell> filledAmong(std::span<const Cell> cells, const Grid& grid)
{
    std::vector<Cell> filled;
    for (const Cell cell : cells) {
        if (grid[cell] != noDigit && std::ranges::count(filled, cell) == 0)
            filled.push_back(cell);
    }
    return filled;
}

/// Whether one side already holds more than another can come to.
bool isOff(const Constraint& constraint, const Sum& sum, const Grid& grid, int size)
{
    int held = 0;
    int stated = 0;
    int reach = std::numeric_limits<int>::max();
    int fullReach = reach;
    for (const Sum::Side& side : sum.sides) {
        int total = side.constant;
        int emptyWeight = 0;
        for (int run = side.firstRun; run < side.endRun; ++run) {
            const auto [begin, end, weight] = sum.runs[run];
            for (int i = begin; i < end; ++i) {
                total += grid[constraint.cells[i]] * weight;
                emptyWeight += grid[constraint.cells[i]] == noDigit ? weight : 0;
            }
        }
        int& least = side.firstRun == side.endRun ? stated : held;
        least = std::max(least, total + (emptyWeight == 0 ? 0 : 1));
        reach = std::min(reach, total + emptyWeight * size);
        if (emptyWeight == 0)
            fullReach = std::min(fullReach, total);
    }
    return held > reach || stated > fullReach;
}

class Inspection {
public:
    Inspection(const Shape& shape, const Grid& grid) : shape_(shape), grid_(grid) {}

    std::vector<Breach> run() &&
    {
        const std::span<const Constraint> all = shape_.constraints();
        for (auto first = all.begin(); first != all.end();) {
            const auto end = std::find_if(
                first, all.end(), [&](const Constraint& each) { return each.clue != first->clue; });
            inspect({first, end});
            first = end;
        }
        return std::move(breaches_);
    }

private:
    void inspect(std::span<const Constraint> ofClue)
    {
        const std::size_t before = breaches_.size();
        for (const Constraint& constraint : ofClue) {
            const auto isFilled = [&](Cell cell) { return grid_[cell] != noDigit; };
            if (std::ranges::none_of(constraint.cells, isFilled))
                continue;
            if (const Sum* sum = std::get_if<Sum>(&constraint.form))
                inspectSum(constraint, *sum);
            else if (!std::holds_alternative<Distinct>(constraint.form) || !addRepeats(constraint))
                inspectTogether({&constraint, 1}, constraint.cells);
        }
        // Digits that stand apart on a line can leave no room for those between them.
        const Clue& clue = shape_.clues()[ofClue.front().clue];
        if (breaches_.size() == before && clue.kind->anchor == Anchor::Path && ofClue.size() > 1)
            inspectTogether(ofClue, clue.cells);
    }

    void inspectSum(const Constraint& constraint, const Sum& sum)
    {
        if (isOff(constraint, sum, grid_, shape_.size()))
            add({.clue = constraint.clue,
                 .cells = filledAmong(constraint.cells, grid_),
                 .isOfSum = true});
    }

    bool addRepeats(const Constraint& constraint)
    {
        Digits seen;
        Digits repeated;
        for (const Cell cell : constraint.cells) {
            if (grid_[cell] != noDigit)
                (seen.has(grid_[cell]) ? repeated : seen).add(grid_[cell]);
        }
        for (const Digit digit : repeated) {
            std::vector<Cell> twins = constraint.cells;
            std::erase_if(twins, [&](Cell cell) { return grid_[cell] != digit; });
            add({constraint.clue, std::move(twins), digit});
        }
        return !repeated.empty();
    }

    void inspectTogether(std::span<const Constraint> constraints, std::span<const Cell> cells)
    {
        std::vector<Cell> culprits = filledAmong(cells, grid_);
        if (culprits.empty() || admits(constraints, culprits))
            return;
        for (std::size_t i = culprits.size(); i-- > 0 && culprits.size() > 1;) {
            std::vector<Cell> fewer = culprits;
            fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(i));
            if (!admits(constraints, fewer))
                culprits = std::move(fewer);
        }
        add({constraints.front().clue, std::move(culprits)});
    }

    /// Whether the constraints, but for sums, can be kept if only these cells are filled.
    bool admits(std::span<const Constraint> constraints, std::span<const Cell> filled)
    {
        for (const Constraint& constraint : constraints) {
            for (const Cell cell : constraint.cells)
                options_[cell] = shape_.digits();
        }
        for (const Cell cell : filled)
            options_[cell] = Digits::only(grid_[cell]);
        for (bool changed = true; std::exchange(changed, false);) {
            for (const Constraint& constraint : constraints) {
                if (std::holds_alternative<Sum>(constraint.form))
                    continue;
                const Narrowing result = narrowOnBoard(constraint, options_);
                if (result == Narrowing::Broken)
                    return false;
                changed |= result == Narrowing::Narrowed;
            }
        }
        return true;
    }

    void add(Breach breach)
    {
        const std::vector<Cell>& order = shape_.clues()[breach.clue].cells;
        std::ranges::stable_sort(breach.cells, {},
                                 [&](Cell cell) { return std::ranges::find(order, cell); });
        breaches_.push_back(std::move(breach));
    }

    const Shape& shape_;
    const Grid& grid_;
    CellMap<Digits> options_{shape_.cellCount()};
    std::vector<Breach> breaches_;
};

} // namespace

std::vector<Breach> findBreaches(const Shape& shape, const Grid& grid)
{
    return shape.hasOnlyHouses() ? std::vector<Breach>() : Inspection(shape, grid).run();
}

} // namespace nonet
