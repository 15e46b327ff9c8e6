#include "core/logic/patterns/cage_fillings.h"

#include "core/logic/sums/dealing.h"
#include "core/model/combinations.h"

namespace nonet {
namespace {

constexpr std::size_t mostCombinations = 200;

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
    if (count > Dealing::mostCells || sum <= 0)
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
    const Dealing dealing(options);
    for (const Digits combination : combinations) {
        if (dealing.deal(combination, fillings.digits))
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
