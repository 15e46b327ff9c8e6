#include "core/logic/sums/equation.h"

#include "core/logic/patterns/innies.h"
#include "core/logic/sums/sum_search.h"

namespace nonet {
namespace {

Digits digitsOf(const Fill& fill, int size)
{
    Digits digits;
    for (const Digit digit : std::span(fill).first(size))
        digits.add(digit);
    return digits;
}

} // namespace

Equation::Equation(const Position& position, std::span<const Cell> added, int whole,
                   std::span<const Cell> subtracted)
    : total(whole)
{
    cells.reserve(added.size() + subtracted.size());
    const auto take = [&](std::span<const Cell> some, int sign) {
        const int first = size();
        for (const Cell cell : some) {
            total -= sign * position.values()[cell];
            if (position.values()[cell] == noDigit)
                cells.push_back(cell);
        }
        std::sort(cells.begin() + first, cells.end());
    };
    take(added, 1);
    addedCount = size();
    take(subtracted, -1);
    isDistinct = !hasSubtraction();
    for (int one = 0; one < size() && isDistinct; ++one) {
        for (int other = 0; other < one; ++other)
            isDistinct = isDistinct && position.shape().sees(cells[one], cells[other]);
    }
}

Weights Equation::weights() const
{
    Weights signs{};
    for (int index = 0; index < size(); ++index)
        signs[index] = index < addedCount ? 1 : -1;
    return signs;
}

void forEachFill(const Shape& shape, const Equation& equation, const CellOptions& options,
                 const std::function<bool(const Fill&)>& visit, Repeats repeats)
{
    SumSearch(shape, equation.cells, equation.weights(), options, repeats)
        .forEachMaking(equation.total, visit);
}

std::vector<Fill> fillsUpTo(std::size_t limit, const Shape& shape, const Equation& equation,
                            const CellOptions& options, Digits required)
{
    // The search tries every order of the digits, which larger cages have too many of.
    constexpr int mostCells = 6;
    std::vector<Fill> fills;
    if (equation.size() > mostCells)
        return fills;
    forEachFill(shape, equation, options, [&](const Fill& fill) {
        if (digitsOf(fill, equation.size()).hasAll(required))
            fills.push_back(fill);
        return fills.size() <= limit;
    });
    if (fills.size() > limit)
        fills.clear();
    return fills;
}

std::optional<Fillings> fillingsOf(const Shape& shape, const Equation& equation,
                                   const CellOptions& options, Digits required)
{
    if (equation.isDistinct) {
        if (auto fillings =
                fillingsOf(std::span(options).first(equation.size()), equation.total, required))
            return fillings;
    }
    if (equation.size() > mostEmptyInATally || !required.empty())
        return std::nullopt;
    Fillings fillings;
    const auto note = [&](const Fill& fill) {
        bool isAllSeen = true;
        for (int index = 0; index < equation.size(); ++index) {
            fillings.digits[index].add(fill[index]);
            isAllSeen = isAllSeen && fillings.digits[index] == options[index];
        }
        return !isAllSeen;
    };
    SumSearch(shape, equation.cells, equation.weights(), options)
        .forEachMaking(equation.total, note);
    return fillings.digits.front().empty() ? std::nullopt : std::optional(fillings);
}

} // namespace nonet
