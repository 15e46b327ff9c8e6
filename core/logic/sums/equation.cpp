#include "core/logic/sums/equation.h"

#include "core/logic/patterns/innies.h"

namespace nonet {
namespace {

class FillSearch {
public:
    FillSearch(const Shape& shape, const Equation& equation, const CellOptions& options,
               Repeats repeats)
        : shape_(shape), equation_(equation), options_(options), repeats_(repeats)
    {
        for (int index = equation.size() - 1; index >= 0; --index) {
            const int low = options[index].empty() ? 0 : termOf(index, options[index].first());
            const int high = options[index].empty() ? 0 : termOf(index, options[index].last());
            least_[index] = least_[index + 1] + std::min(low, high);
            most_[index] = most_[index + 1] + std::max(low, high);
        }
    }

    template <class Visit>
    bool fill(int next, int rest, Visit& visit)
    {
        if (next == equation_.size())
            return visit(chosen_);
        Digits open = options_[next];
        for (int earlier = 0; earlier < next && repeats_ == Repeats::AsRulesAllow; ++earlier) {
            if (shape_.sees(equation_.cells[earlier], equation_.cells[next]))
                open.remove(chosen_[earlier]);
        }
        for (const Digit digit : open) {
            const int after = rest - termOf(next, digit);
            chosen_[next] = digit;
            if (after >= least_[next + 1] && after <= most_[next + 1]
                && !fill(next + 1, after, visit))
                return false;
        }
        return true;
    }

private:
    int termOf(int index, Digit digit) const
    {
        return index < equation_.addedCount ? digit : -digit;
    }

    const Shape& shape_;
    const Equation& equation_;
    const CellOptions& options_;
    Repeats repeats_;
    /// What the cells from an index on can come to.
    std::array<int, maxSize + 1> least_{};
    std::array<int, maxSize + 1> most_{};
    Fill chosen_{};
};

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

void forEachFill(const Shape& shape, const Equation& equation, const CellOptions& options,
                 const std::function<bool(const Fill&)>& visit, Repeats repeats)
{
    FillSearch(shape, equation, options, repeats).fill(0, equation.total, visit);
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
    auto note = [&](const Fill& fill) {
        bool isAllSeen = true;
        for (int index = 0; index < equation.size(); ++index) {
            fillings.digits[index].add(fill[index]);
            isAllSeen = isAllSeen && fillings.digits[index] == options[index];
        }
        return !isAllSeen;
    };
    FillSearch(shape, equation, options, Repeats::AsRulesAllow).fill(0, equation.total, note);
    return fillings.digits.front().empty() ? std::nullopt : std::optional(fillings);
}

} // namespace nonet
