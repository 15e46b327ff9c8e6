#include "core/solve/clauses/sum_steps.h"

#include "core/model/constraints/automaton.h"

#include <algorithm>

namespace nonet {
namespace {

/// The bounds of `count` different digits up to `highest`, with their weight.
std::pair<int, int> boundsOf(int count, int highest, int weight)
{
    const int least = count * (count + 1) / 2;
    return std::minmax({least * weight, (least + count * (highest - count)) * weight});
}

} // namespace

SumSteps::SumSteps(std::span<const Cell> cells, const Sum& sum, std::size_t second,
                   const CellMap<Digits>& options, int size)
    : options_(options), size_(size),
      start_(sum.sides[second - 1].constant - sum.sides[second].constant)
{
    // From the last run back, so that the bounds of what follows are known.
    int least = 0;
    int most = 0;
    for (int run = sum.sides[second].endRun - 1; run >= sum.sides[second - 1].firstRun; --run) {
        const auto [begin, end, weight] = sum.runs[run];
        Step step{cells.subspan(begin, end - begin), noDigit,
                  run < sum.sides[second].firstRun ? weight : -weight, least, most};
        if (step.cells.size() == 1) {
            steps_.push_back(step);
        } else {
            for (step.digit = 1; step.digit <= size; ++step.digit)
                steps_.push_back(step);
        }
        const auto [low, high] = boundsOf(end - begin, size, step.weight);
        least += low;
        most += high;
    }
    std::ranges::reverse(steps_);
}

Automaton SumSteps::automaton(std::int64_t& work) const
{
    const auto reader = [&](Memory memory, int place, Digit choice) -> std::optional<Memory> {
        auto [total, taken, unused] = memory;
        const Step& step = steps_[place];
        int missing = 0;
        if (step.digit == noDigit) {
            if (!options_[step.cells.front()].has(choice))
                return std::nullopt;
            total += choice * step.weight;
        } else {
            const auto mayHold = [&](Cell cell) { return options_[cell].has(step.digit); };
            if (choice > take || (choice == take && std::ranges::none_of(step.cells, mayHold)))
                return std::nullopt;
            total += choice == take ? step.digit * step.weight : 0;
            taken += choice == take ? 1 : 0;
            missing = static_cast<int>(step.cells.size()) - taken;
            if (missing < 0 || missing >= step.digit)
                return std::nullopt;
        }
        const auto [low, high] = boundsOf(missing, step.digit - 1, step.weight);
        const int wanted = -start_ - total;
        if (wanted < low + step.leastAfter || wanted > high + step.mostAfter)
            return std::nullopt;
        return Memory{total, step.digit > 1 ? taken : 0};
    };
    return automatonOf(static_cast<int>(steps_.size()), Digits::upTo(size_), reader, work);
}

} // namespace nonet
