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
    Dealing(const Position& position, std::span<const Cell> cells, Digits combination,
            Fillings& fillings)
        : position_(position), cells_(cells), fillings_(fillings)
    {
        std::copy(combination.begin(), combination.end(), digits_.begin());
    }

    bool succeeds() { return deal(0, (1U << cells_.size()) - 1); }

private:
    /// Bit i of `left` stands for digits_[i].
    bool deal(int next, Mask left)
    {
        if (left == 0 || tried_[left])
            return left == 0 || works_[left];
        tried_[left] = true;
        for (const int index : BitsOf(left)) {
            if (position_.has({cells_[next], digits_[index]})
                && deal(next + 1, left & ~(1U << index))) {
                fillings_.digits[next].add(digits_[index]);
                works_[left] = true;
            }
        }
        return works_[left];
    }

    const Position& position_;
    std::span<const Cell> cells_;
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

std::optional<Fillings> fillingsOf(const Position& position, const Remainder& rest, Digits required)
{
    const auto count = static_cast<int>(rest.cells.size());
    if (count > mostCellsToFill || rest.sum <= 0)
        return std::nullopt;
    Digits open;
    for (const Cell cell : rest.cells)
        open |= position.candidates(cell);
    const auto combinations = combinationsOf(open, count, rest.sum);
    if (!combinations)
        return std::nullopt;
    Fillings fillings;
    for (const Digits combination : *combinations) {
        if (combination.hasAll(required)
            && Dealing(position, rest.cells, combination, fillings).succeeds())
            fillings.combinations.push_back(combination);
    }
    if (fillings.combinations.empty())
        return std::nullopt;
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
