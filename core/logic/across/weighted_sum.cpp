#include "core/logic/across/weighted_sum.h"

#include "core/logic/sums/sum_search.h"

namespace nonet {
namespace {

Weights weightsOf(const WeightedSum& sum)
{
    Weights weights{};
    std::ranges::copy(sum.weights, weights.begin());
    return weights;
}

} // namespace

int WeightedSum::valueOf(const Fill& fill) const
{
    int value = 0;
    for (std::size_t index = 0; index < cells.size(); ++index)
        value += weights[index] * fill[index];
    return value;
}

std::vector<Fill> fewFillsOf(const WeightedSum& sum, const Position& position)
{
    std::vector<Fill> fills;
    const CellOptions options = optionsIn(position, sum.cells);
    SumSearch(position.shape(), sum.cells, weightsOf(sum), options)
        .forEachMaking(sum.total, [&](const Fill& fill) {
            fills.push_back(fill);
            return fills.size() <= mostWaysListed;
        });
    return fills.size() > mostWaysListed ? std::vector<Fill>() : fills;
}

std::optional<Fill> extremeWithout(int leftOut, Extreme extreme, const WeightedSum& sum,
                                   const Position& position)
{
    Weights weights = weightsOf(sum);
    weights[leftOut] = 0;
    const CellOptions options = optionsIn(position, sum.cells);
    return SumSearch(position.shape(), sum.cells, weights, options).furthest(extreme);
}

Digits digitsBeyond(int leftOut, Extreme extreme, const Fill& others, const WeightedSum& sum,
                    const Position& position)
{
    Digits beyond;
    for (const Digit digit : position.candidates(sum.cells[leftOut])) {
        const int value = sum.valueOf(others) + sum.weights[leftOut] * digit;
        if (extreme == Extreme::Least ? value > sum.total : value < sum.total)
            beyond.add(digit);
    }
    return beyond;
}

Digits digitsBeyondBounds(int index, const WeightedSum& sum, const Position& position)
{
    Digits beyond;
    for (const Extreme extreme : {Extreme::Least, Extreme::Greatest}) {
        if (const std::optional<Fill> others = extremeWithout(index, extreme, sum, position))
            beyond |= digitsBeyond(index, extreme, *others, sum, position);
    }
    return beyond;
}

std::optional<NearMiss> nearMissWith(Candidate supposed, const WeightedSum& sum,
                                     const Position& position)
{
    constexpr int mostFillsTried = 10'000;
    const auto count = static_cast<int>(sum.cells.size());
    for (int number = 0; number < mostFillsTried; ++number) {
        // Each cell's candidates are one figure of the number.
        Fill fill{};
        int rest = number;
        for (int index = 0; index < count; ++index) {
            const Cell cell = sum.cells[index];
            const Digits digits =
                cell == supposed.cell ? Digits::only(supposed.digit) : position.candidates(cell);
            fill[index] = *std::next(digits.begin(), rest % digits.count());
            rest /= digits.count();
        }
        if (rest > 0)
            break;
        for (int pair = 0; pair < count * count && sum.valueOf(fill) == sum.total; ++pair) {
            const std::array twins{sum.cells[pair / count], sum.cells[pair % count]};
            if (fill[pair / count] == fill[pair % count]
                && position.shape().sees(twins[0], twins[1]))
                return NearMiss{fill, twins};
        }
    }
    return std::nullopt;
}

} // namespace nonet
