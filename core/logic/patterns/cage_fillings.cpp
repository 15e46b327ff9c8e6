#include "core/logic/patterns/cage_fillings.h"

#include "core/logic/patterns/masks.h"
#include "core/model/combinations.h"

#include <bitset>

namespace nonet {
namespace {

constexpr int mostCellsToFill = 10;
constexpr std::size_t mostCombinations = 200;

/// Deals the digits of one combination out to the cells in every possible way.
class Dealing {
public:
    Dealing(std::span<const Digits> options, Digits combination, Fillings& fillings)
        : options_(options), fillings_(fillings)
    {
        std::copy(combination.begin(), combination.end(), digits_.begin());
    }

    bool succeeds() { return deal(0, (1U << options_.size()) - 1); }

private:
    /// Bit i of `left` stands for digits_[i].
    bool deal(int next, Mask left)
    {
        if (left == 0 || tried_[left])
            return left == 0 || works_[left];
        tried_[left] = true;
        for (const int index : BitsOf(left)) {
            if (options_[next].has(digits_[index]) && deal(next + 1, left & ~(1U << index))) {
                fillings_.digits[next].add(digits_[index]);
                works_[left] = true;
            }
        }
        return works_[left];
    }

    std::span<const Digits> options_;
    Fillings& fillings_;
    std::array<Digit, mostCellsToFill> digits_{};
    std::bitset<1U << mostCellsToFill> tried_;
    std::bitset<1U << mostCellsToFill> works_;
};

} // namespace

Remainder::Remainder(const Position& position, std::span<const Cell> all, int total) : sum(total)
{
    cells.reserve(all.size());
    for (const Cell cell : all) {
        const Digit value = position.values()[cell];
        sum -= value;
        if (value == noDigit)
            cells.push_back(cell);
        else
            placed.add(value);
    }
}

std::optional<std::vector<Digits>> combinationsOf(Digits digits, int count, int sum)
{
    std::vector<Digits> found;
    const auto keep = [&](Digits combination) {
        found.push_back(combination);
        return found.size() <= mostCombinations;
    };
    if (count > 0 && !forEachCombination(digits, count, sum, keep))
        return std::nullopt;
    return found;
}

CellOptions optionsIn(const Position& position, std::span<const Cell> cells)
{
    CellOptions options{};
    std::ranges::transform(cells, options.begin(),
                           [&](Cell cell) { return position.candidates(cell); });
    return options;
}

std::optional<Fillings> fillingsOf(const Position& position, const Remainder& rest, Digits required)
{
    const CellOptions options = optionsIn(position, rest.cells);
    return fillingsOf(std::span(options).first(rest.cells.size()), rest.sum, required);
}

std::optional<Fillings> fillingsOf(std::span<const Digits> options, int sum, Digits required)
{
    const auto count = static_cast<int>(options.size());
    if (count > mostCellsToFill || sum <= 0)
        return std::nullopt;
    Digits open;
    for (const Digits digits : options)
        open |= digits;
    auto combinations = combinationsOf(open, count, sum);
    if (!combinations)
        return std::nullopt;
    std::erase_if(*combinations, [&](Digits each) { return !each.hasAll(required); });
    Fillings fillings = dealOut(options, *combinations);
    if (fillings.combinations.empty())
        return std::nullopt;
    return fillings;
}

Fillings dealOut(std::span<const Digits> options, std::span<const Digits> combinations)
{
    Fillings fillings;
    fillings.combinations.reserve(combinations.size());
    for (const Digits combination : combinations) {
        if (Dealing(options, combination, fillings).succeeds())
            fillings.combinations.push_back(combination);
    }
    return fillings;
}

Digits commonDigits(std::span<const Digits> combinations)
{
    Digits common = combinations.front();
    for (const Digits combination : combinations)
        common &= combination;
    return common;
}

} // namespace nonet
