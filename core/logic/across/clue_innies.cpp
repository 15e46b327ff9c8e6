#include "core/logic/across/clue_innies.h"

#include "core/logic/across/parts.h"
#include "core/logic/patterns/drafting.h"
#include "core/logic/patterns/house_runs.h"
#include "core/logic/patterns/innies.h"
#include "core/logic/technique_logic.h"

namespace nonet {
namespace {

constexpr int mostCellsInABalance = 7;
constexpr int mostHousesInABalance = 3;

/// One side of a clue's equation, and another that it equals.
struct Equality {
    int clue = 0;
    std::vector<Cell> cells;
    Total worth;
};

/// The one total that a pair of cells must make, if that is all that it demands.
std::optional<int> totalOfPair(const Pair& pair, const Shape& shape)
{
    std::optional<int> total;
    for (const Digit digit : shape.digits()) {
        for (const Digit partner : pair.relation->partners[0][digit]) {
            if (total.value_or(digit + partner) != digit + partner)
                return std::nullopt;
            total = digit + partner;
        }
    }
    return total;
}

std::vector<Equality> equalitiesOf(const Shape& shape)
{
    std::vector<Equality> equalities;
    for (const Constraint& constraint : shape.constraints()) {
        if (const auto* pair = std::get_if<Pair>(&constraint.form)) {
            if (const std::optional<int> total = totalOfPair(*pair, shape))
                equalities.push_back({constraint.clue, constraint.cells, Total(*total)});
        }
        const std::vector<Total> sides = std::holds_alternative<Sum>(constraint.form)
            ? sidesOf(constraint)
            : std::vector<Total>();
        for (const Total& side : sides) {
            Equality equality{constraint.clue};
            for (const Term& term : side.terms)
                equality.cells.push_back(term.cell);
            const auto isPlain = [](const Term& term) { return term.weight == 1; };
            if (side.terms.empty() || CellSet(equality.cells).count() < std::ssize(side.terms)
                || !std::ranges::all_of(side.terms, isPlain))
                continue;
            for (const Total& other : sides) {
                equality.worth = other;
                equality.worth.constant -= side.constant;
                if (&other != &side)
                    equalities.push_back(equality);
            }
        }
    }
    return equalities;
}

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
        for (const Cell cell : balance_.read) {
            const int weight = weights_[cell];
            total_ -= weight * position_.values()[cell];
            if (weight != 0 && position_.emptyCells().has(cell))
                (weight > 0 ? balance_.left : balance_.right)
                    .terms.push_back({cell, std::abs(weight)});
        }
        const auto count = std::ssize(balance_.left.terms) + std::ssize(balance_.right.terms);
        if (count == 0 || count > mostCellsInABalance
            || std::ranges::all_of(balance_.trades, isCage))
            return std::nullopt;
        (total_ < 0 ? balance_.left : balance_.right).constant = std::abs(total_);
        return std::move(balance_);
    }

private:
    void shift(const Trade& trade, int way)
    {
        for (const auto& cells : {std::span(trade.given), std::span(trade.less)}) {
            for (const Cell cell : cells)
                weights_[cell] -= way;
        }
        for (const Term& term : trade.worth.terms)
            weights_[term.cell] += way * term.weight;
        total_ -= way * trade.worth.constant;
    }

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
        shift(trade, 1);
        const auto after = counted();
        shift(trade, -1);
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
        shift(*best, 1);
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

std::optional<Step> stepOf(const Balance& balance, const HouseRun& run, const Position& position)
{
    const Shape& shape = position.shape();
    CellMap<CellSet> peers(shape.cellCount());
    for (const Cell cell : balance.read)
        peers[cell] = shape.peers(cell);
    const Constraint sum = sumOf(std::array{balance.left, balance.right}, peers);
    BoardOptions options = optionsOf(position);
    if (narrowOnBoard(sum, options) != Narrowing::Narrowed)
        return std::nullopt;
    Step step{.technique = Technique::ClueInnies,
              .evidence = {.baseHouses = run.houses, .groups = {{balance.read.toVector()}}},
              .extraWords = 25 * static_cast<int>(balance.trades.size())
                  + 10 * static_cast<int>(sum.cells.size())};
    for (const Cell cell : CellSet(sum.cells))
        ruleOut(step, position, {cell}, shape.digits() - options[cell]);
    relyOnCells(step, position, CellSet(sum.cells) | (balance.read - position.emptyCells()));
    return step;
}

void findClueInnies(const Position& position, const StepSink& sink)
{
    const Shape& shape = position.shape();
    const std::vector<Equality> equalities =
        shape.cluesBesideCages().empty() ? std::vector<Equality>() : equalitiesOf(shape);
    if (equalities.empty() || equalities.back().clue < std::ssize(shape.cages()))
        return;
    std::vector<HouseRun> runs = runsOfAreas(shape);
    std::ranges::move(runsOfLines(shape, mostHousesInABalance), std::back_inserter(runs));
    std::ranges::stable_sort(runs, {}, [](const HouseRun& run) { return run.houses.size(); });
    for (const HouseRun& run : runs) {
        const std::optional<Balance> balance = Trader(position, run.houses).balance(equalities);
        std::optional<Step> step = balance ? stepOf(*balance, run, position) : std::nullopt;
        if (step && !offer(std::move(*step), sink))
            return;
    }
}

} // namespace

std::optional<Balance> balanceOf(std::span<const HouseId> houses, const Position& position)
{
    return Trader(position, houses).balance(equalitiesOf(position.shape()));
}

TechniqueLogic logicOf(For<Technique::ClueInnies>) { return {patternFinder<findClueInnies>}; }

} // namespace nonet
