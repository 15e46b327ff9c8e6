#include "core/logic/across/scales.h"

#include "core/logic/patterns/innies.h"

#include <numeric>

namespace nonet {
namespace {

/// Gives digits to cells one at a time, moving those before if need be.
class Seating {
public:
    explicit Seating(std::span<const Digits> options) : options_(options) {}

    bool seat(Digit digit)
    {
        tried_ = 0;
        return makeRoomFor(digit);
    }

private:
    bool makeRoomFor(Digit digit)
    {
        for (std::size_t index = 0; index < options_.size(); ++index) {
            if (!options_[index].has(digit) || (tried_ >> index & 1U) != 0)
                continue;
            tried_ |= 1U << index;
            if (seated_[index] == noDigit || makeRoomFor(seated_[index])) {
                seated_[index] = digit;
                return true;
            }
        }
        return false;
    }

    std::span<const Digits> options_;
    std::array<Digit, maxSize> seated_{};
    std::uint32_t tried_ = 0;
};

/// How much closer the bound is than that of the cells one by one.
int gainOf(const Bunch& bunch, const Position& position)
{
    int gain = totalOf(extremeDigitsOf(bunch, position));
    for (const Cell cell : bunch.cells) {
        const Digits digits = position.candidates(cell);
        gain -= totalOf(extremeDigitsOf({&digits, 1}, bunch.sign));
    }
    return bunch.sign * gain;
}

void bunchUp(CellSet cells, int sign, const Position& position, std::vector<Bunch>& bunches)
{
    const Shape& shape = position.shape();
    while (cells.count() > 1) {
        Bunch best;
        int bestGain = 0;
        const auto consider = [&](const CellSet& apart, std::optional<HouseId> house, int clue) {
            const CellSet shared = cells & apart;
            if (shared.empty() || shared.count() < 2)
                return;
            Bunch bunch{shared.toVector(), house, sign, clue};
            if (const int gain = gainOf(bunch, position); gain > bestGain) {
                best = std::move(bunch);
                bestGain = gain;
            }
        };
        for (HouseId id = 0; id < shape.houseCount(); ++id)
            consider(shape.house(id).set, id, 0);
        for (const Constraint& constraint : shape.constraints()) {
            if (constraint.cells.size() > 2 && std::holds_alternative<Distinct>(constraint.form))
                consider(CellSet(constraint.cells), std::nullopt, constraint.clue);
        }
        if (bestGain == 0)
            break;
        cells -= CellSet(best.cells);
        bunches.push_back(std::move(best));
    }
    for (const Cell cell : cells)
        bunches.push_back({{cell}, std::nullopt, sign});
}

} // namespace

KnownSum knownSumOf(int equality, std::span<const Equality> equalities)
{
    KnownSum sum{.equality = equality, .total = equalities[equality].worth.constant};
    for (const Cell cell : equalities[equality].cells)
        sum.terms.push_back({cell, 1});
    for (const Term& term : equalities[equality].worth.terms)
        sum.terms.push_back({term.cell, -term.weight});
    return sum;
}

KnownSum knownSumOf(HouseId house, const Shape& shape)
{
    KnownSum sum{.house = house, .total = houseTotal(shape.size())};
    for (const Cell cell : shape.house(house).cells)
        sum.terms.push_back({cell, 1});
    return sum;
}

KnownSum negated(KnownSum sum)
{
    sum.isNegated = !sum.isNegated;
    sum.total = -sum.total;
    for (Term& term : sum.terms)
        term.weight = -term.weight;
    return sum;
}

Digits extremeDigitsOf(std::span<const Digits> options, int sign)
{
    Digits open;
    for (const Digits digits : options)
        open |= digits;
    // The sets of digits that can be seated form a matroid, so the greedy choice is the best.
    Seating seating(options);
    Digits chosen;
    for (auto wanted = options.size(); wanted > 0;) {
        if (open.empty())
            return {};
        const Digit digit = sign > 0 ? open.first() : open.last();
        open.remove(digit);
        if (seating.seat(digit)) {
            chosen.add(digit);
            --wanted;
        }
    }
    return chosen;
}

Digits extremeDigitsOf(const Bunch& bunch, const Position& position)
{
    std::array<Digits, maxSize> options;
    std::ranges::transform(bunch.cells, options.begin(),
                           [&](Cell cell) { return position.options(cell); });
    return extremeDigitsOf(std::span(options).first(bunch.cells.size()), bunch.sign);
}

int totalOf(Digits digits) { return std::accumulate(digits.begin(), digits.end(), 0); }

void Scales::add(const KnownSum& sum)
{
    total_ += sum.total;
    for (const Term& term : sum.terms) {
        weights_[term.cell] += term.weight;
        if (weights_[term.cell] == 0)
            cells_.remove(term.cell);
        else
            cells_.add(term.cell);
    }
}

std::vector<Bunch> Scales::bunches(const Position& position) const
{
    std::vector<Bunch> all;
    for (const int sign : {1, -1}) {
        for (int layer = 1;; ++layer) {
            CellSet cells;
            for (const Cell cell : cells_& position.emptyCells()) {
                if (sign * weights_[cell] >= layer)
                    cells.add(cell);
            }
            if (cells.empty())
                break;
            bunchUp(cells, sign, position, all);
        }
    }
    return all;
}

} // namespace nonet
