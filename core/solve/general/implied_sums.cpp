#include "core/solve/general/implied_sums.h"

#include "core/model/constraints/sum.h"

#include <algorithm>
#include <set>

namespace nonet {
namespace {

/// The cells of `plus` less those of `minus` come to `total`.
struct Equation {
    CellSet plus;
    CellSet minus;
    int total = 0;

    int cellCount() const { return plus.count() + minus.count(); }
    Equation negated() const { return {minus, plus, -total}; }

    /// Nothing if a cell would count twice.
    std::optional<Equation> less(const Equation& other) const
    {
        if (plus.intersects(other.minus) || minus.intersects(other.plus))
            return std::nullopt;
        return Equation{(plus - other.plus) | (other.minus - minus),
                        (minus - other.minus) | (other.plus - plus), total - other.total};
    }
};

std::optional<CellSet> plainCellsOf(const Total& side)
{
    CellSet cells;
    for (const Term term : side.terms) {
        if (term.weight != 1)
            return std::nullopt;
        cells.add(term.cell);
    }
    return cells;
}

std::vector<Equation> statedEquations(const Shape& shape)
{
    std::vector<Equation> equations;
    for (const Constraint& constraint : shape.constraints()) {
        if (const auto* pair = std::get_if<Pair>(&constraint.form)) {
            if (const std::optional<int> total = onlyTotalOf(*pair->relation, shape.digits()))
                equations.push_back({CellSet(constraint.cells), {}, *total});
        } else if (std::holds_alternative<Sum>(constraint.form)) {
            const std::vector<Total> sides = sidesOf(constraint);
            for (std::size_t i = 1; i < sides.size(); ++i) {
                const std::optional<CellSet> plus = plainCellsOf(sides[i - 1]);
                const std::optional<CellSet> minus = plainCellsOf(sides[i]);
                if (plus && minus) {
                    equations.push_back({*plus - *minus, *minus - *plus,
                                         sides[i].constant - sides[i - 1].constant});
                }
            }
        }
    }
    return equations;
}

/// Each house, each band of a few neighbouring rows or columns, and each two regions that a sum
/// joins.
std::vector<CellSet> areasOf(const Shape& shape, std::span<const CellSet> houses,
                             std::span<const Equation> stated)
{
    constexpr int widestBand = 5;
    std::vector<CellSet> areas(houses.begin(), houses.end());
    for (HouseId first = 0; first < shape.houseCount(); ++first) {
        const House& house = shape.house(first);
        const bool isLine = house.kind == HouseKind::Row || house.kind == HouseKind::Column;
        CellSet band = house.set;
        for (const House& next : shape.houses().subspan(first + 1)) {
            if (next.kind != house.kind || next.grid != house.grid || band.intersects(next.set)
                || (isLine && next.number - house.number >= widestBand))
                break;
            const auto joins = [&](const Equation& equation) {
                const CellSet cells = equation.plus | equation.minus;
                return cells.intersects(house.set) && cells.intersects(next.set);
            };
            if (isLine)
                areas.push_back(band |= next.set);
            else if (std::ranges::any_of(stated, joins))
                areas.push_back(house.set | next.set);
        }
    }
    return areas;
}

/// Takes from `rest` each equation that covers some of its cells and of which `takes` approves.
template <class Takes>
Equation reduced(Equation rest, std::span<const Equation> equations, Takes takes)
{
    for (const Equation& equation : equations) {
        if (!equation.plus.intersects(rest.plus))
            continue;
        if (const std::optional<Equation> next = rest.less(equation); next && takes(rest, *next))
            rest = *next;
    }
    return rest;
}

class Derivation {
public:
    Derivation(const Shape& shape, std::span<const CellSet> houses, const CellMap<CellSet>& peers)
        : shape_(shape), peers_(peers), stated_(statedEquations(shape))
    {
        if (stated_.empty())
            return;
        const auto wholeOf = [&](const CellSet& area) {
            return Equation{area, {}, area.count() * (shape.size() + 1) / 2};
        };
        std::ranges::transform(houses, std::back_inserter(houses_), wholeOf);
        for (const std::vector<Equation>* equations : {&stated_, &houses_}) {
            for (const Equation& equation : *equations)
                known_.insert(keyOf(equation));
        }
        for (const CellSet& area : areasOf(shape, houses, stated_))
            derive(wholeOf(area));
    }

    std::vector<Constraint> takeSums() { return std::move(sums_); }

private:
    using Key = std::pair<std::vector<Cell>, std::vector<Cell>>;

    static Key keyOf(const Equation& equation)
    {
        return std::minmax(equation.plus.toVector(), equation.minus.toVector());
    }

    void derive(const Equation& area)
    {
        std::vector<Equation> touching;
        for (const Equation& equation : stated_) {
            if (equation.plus.intersects(area.plus))
                touching.push_back(equation);
            if (equation.minus.intersects(area.plus))
                touching.push_back(equation.negated());
        }
        const auto staysInside = [](const Equation&, const Equation& next) {
            return next.minus.empty();
        };
        const auto shrinks = [](const Equation& rest, const Equation& next) {
            return next.cellCount() < rest.cellCount();
        };
        const auto coversOnce = [&](const Equation&, const Equation& next) {
            return !next.minus.intersects(area.plus);
        };
        const Equation innies = reduced(area, touching, staysInside);
        keep(innies);
        keep(reduced(innies, touching, shrinks));
        const Equation outies = reduced(innies, touching, coversOnce);
        keep(outies);

        // Other houses may cover what the sums leave open, and lie whole among the cells outside.
        const auto fillsGap = [&](const Equation& rest, const Equation& next) {
            return next.plus.empty() && rest.plus.count() > 1 && coversOnce(rest, next);
        };
        const Equation covered = outies.minus.empty() ? outies : reduced(outies, houses_, fillsGap);
        if (covered.plus.empty())
            keep(reduced(covered.negated(), houses_, staysInside));
    }

    /// Whether the total is near the least or the most that the runs can make.
    bool isTight(const Sum& sum) const
    {
        int range = 0;
        int aboveLeast = sum.sides[1].constant;
        for (int index = 0; index < std::ssize(sum.runs); ++index) {
            const int length = sum.runs[index].end - sum.runs[index].begin;
            const int least = length * (length + 1) / 2;
            const int width = length * (shape_.size() - length);
            range += width;
            aboveLeast += index < sum.sides[0].endRun ? -least : least + width;
        }
        return std::min(aboveLeast, range - aboveLeast) * 4 <= range;
    }

    void keep(const Equation& equation)
    {
        constexpr int fewCells = 5;
        constexpr int mostCells = 18;
        const int count = equation.cellCount();
        if (count == 0 ? equation.total == 0
                       : count > mostCells || !known_.insert(keyOf(equation)).second)
            return;
        Constraint sum = sumOf(std::array{Total(equation.plus.toVector()),
                                          Total(equation.minus.toVector(), equation.total)},
                               peers_);
        const Sum& form = std::get<Sum>(sum.form);
        if (count <= fewCells || form.runs.size() == 1 || isTight(form))
            sums_.push_back(std::move(sum));
    }

    const Shape& shape_;
    const CellMap<CellSet>& peers_;
    std::vector<Equation> stated_;
    std::vector<Equation> houses_;
    std::set<Key> known_;
    std::vector<Constraint> sums_;
};

} // namespace

std::vector<Constraint> impliedSums(const Shape& shape, std::span<const CellSet> houses,
                                    const CellMap<CellSet>& peers)
{
    return Derivation(shape, houses, peers).takeSums();
}

} // namespace nonet
