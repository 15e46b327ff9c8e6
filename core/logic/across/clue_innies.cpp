#include "core/logic/across/clue_innies.h"

#include "core/logic/across/equalities.h"
#include "core/logic/across/parts.h"
#include "core/logic/patterns/drafting.h"
#include "core/logic/patterns/house_runs.h"
#include "core/logic/patterns/innies.h"

namespace nonet {
namespace {

constexpr std::size_t mostCellsInABalance = 7;
constexpr int mostHousesInABalance = 3;

/// Makes the trade that leaves the fewest empty cells, for as long as one leaves fewer.
class Trader {
public:
    Trader(const Position& position, std::span<const HouseId> houses)
        : position_(position), weights_(position.shape().cellCount()),
          total_(houseTotal(position.shape().size()) * static_cast<int>(houses.size()))
    {
        for (const HouseId id : houses)
            untraded_ |= position.shape().house(id).set;
        for (const Cell cell : untraded_)
            weights_[cell] = 1;
        balance_.read = untraded_;
    }

    std::optional<Balance> balance(std::span<const Equality> equalities) &&
    {
        while (tradeBest(equalities)) {
        }
        const auto isCage = [&](const Trade& trade) {
            return trade.clue < std::ssize(position_.shape().cages());
        };
        for (const Cell cell : balance_.read)
            total_ -= weights_[cell] * position_.values()[cell];
        WeightedSum& sum = balance_.sum;
        const int sign = total_ < 0 ? -1 : 1;
        sum.total = sign * total_;
        for (const int side : {1, -1}) {
            for (const Cell cell : balance_.read& position_.emptyCells()) {
                if (side * sign * weights_[cell] > 0) {
                    sum.cells.push_back(cell);
                    sum.weights.push_back(sign * weights_[cell]);
                }
            }
        }
        if (sum.cells.empty() || sum.cells.size() > mostCellsInABalance || sum.weights.front() < 0
            || std::ranges::all_of(balance_.trades, isCage))
            return std::nullopt;
        return std::move(balance_);
    }

private:
    static CellSet cellsOf(const Trade& trade)
    {
        CellSet cells = CellSet(trade.given) | CellSet(trade.less);
        for (const Term& term : trade.worth.terms)
            cells.add(term.cell);
        return cells;
    }

    int gainOf(const Trade& trade)
    {
        const CellSet open = cellsOf(trade) & position_.emptyCells();
        const auto counted = [&] {
            return std::ranges::count_if(open, [&](Cell cell) { return weights_[cell] != 0; });
        };
        const auto before = counted();
        trade.shift(weights_);
        const auto after = counted();
        trade.shift(weights_, -1);
        return static_cast<int>(before - after);
    }

    bool tradeBest(std::span<const Equality> equalities)
    {
        std::optional<Trade> best;
        int bestGain = 0;
        for (const Equality& equality : equalities) {
            if (std::ranges::none_of(equality.cells,
                                     [&](Cell cell) { return untraded_.has(cell); }))
                continue;
            Trade trade{.clue = equality.clue, .worth = equality.worth};
            for (const Cell cell : equality.cells)
                (untraded_.has(cell) ? trade.given : trade.less).push_back(cell);
            if (const int gain = gainOf(trade); gain > bestGain) {
                best = std::move(trade);
                bestGain = gain;
            }
        }
        if (!best)
            return false;
        best->shift(weights_);
        total_ -= best->worth.constant;
        untraded_ -= CellSet(best->given);
        balance_.read |= cellsOf(*best);
        balance_.trades.push_back(std::move(*best));
        return true;
    }

    const Position& position_;
    CellMap<int> weights_;
    int total_;
    CellSet untraded_;
    Balance balance_;
};

/// By the few ways that there are, or else by how low and how high the other cells can go.
Digits lostBy(int index, const WeightedSum& sum, std::span<const Fill> fills,
              const Position& position)
{
    if (fills.empty())
        return digitsBeyondBounds(index, sum, position);
    Digits lost = position.shape().digits();
    for (const Fill& fill : fills)
        lost.remove(fill[index]);
    return lost;
}

Step stepOf(const Balance& balance, const HouseRun& run, const Position& position)
{
    const WeightedSum& sum = balance.sum;
    const std::vector<Fill> fills = fewFillsOf(sum, position);
    Step step{.technique = Technique::ClueInnies,
              .evidence = {.baseHouses = run.houses, .groups = {{balance.read.toVector()}}},
              .extraWords = 25 * static_cast<int>(balance.trades.size())
                  + 20 * static_cast<int>(sum.cells.size())};
    for (int index = 0; index < std::ssize(sum.cells); ++index)
        ruleOut(step, position, {sum.cells[index]}, lostBy(index, sum, fills, position));
    relyOnCells(step, position, CellSet(sum.cells) | (balance.read - position.emptyCells()));
    // Which trades are made depends on which cells are filled.
    for (const Cell cell : position.shape().cells()) {
        if (!step.removed.empty() && !position.emptyCells().has(cell) && !balance.read.has(cell)
            && !position.shape().constraintsOf(cell).empty())
            relyOnValue(step, position, cell);
    }
    return step;
}

void findClueInnies(const Position& position, const StepSink& sink)
{
    const Shape& shape = position.shape();
    const std::vector<Equality> equalities = equalitiesOf(shape);
    if (equalities.empty() || equalities.back().clue < std::ssize(shape.cages()))
        return;
    std::vector<HouseRun> runs = runsOfAreas(shape);
    std::ranges::move(runsOfLines(shape, mostHousesInABalance), std::back_inserter(runs));
    std::ranges::stable_sort(runs, {}, [](const HouseRun& run) { return run.houses.size(); });
    for (const HouseRun& run : runs) {
        const std::optional<Balance> balance = Trader(position, run.houses).balance(equalities);
        if (balance && !offer(stepOf(*balance, run, position), sink))
            return;
    }
}

} // namespace

void Trade::shift(CellMap<int>& weights, int way) const
{
    for (const auto& cells : {std::span(given), std::span(less)}) {
        for (const Cell cell : cells)
            weights[cell] -= way;
    }
    for (const Term& term : worth.terms)
        weights[term.cell] += way * term.weight;
}

std::optional<Balance> balanceOf(std::span<const HouseId> houses, const Position& position)
{
    return Trader(position, houses).balance(equalitiesOf(position.shape()));
}

TechniqueLogic logicOf(For<Technique::ClueInnies>)
{
    return acrossClues<patternFinder<findClueInnies>>();
}

} // namespace nonet
