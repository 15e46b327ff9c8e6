#include "core/logic/sums/bounds.h"

#include "core/logic/sums/sum_search.h"
#include "core/logic/sums/whole_sums.h"
#include "core/logic/technique_logic.h"

#include <numeric>

namespace nonet {
namespace {

std::optional<Step> workBounds(const Evidence& evidence, const Position& position)
{
    constexpr int wordsForABound = 22;
    const Equation equation(position, evidence.groups.front().cells, evidence.total);
    // Two cells have few enough ways to list.
    if (equation.size() < 3 || equation.size() > mostCellsBounded)
        return std::nullopt;
    const CellOptions options = optionsIn(position, equation.cells);
    const Yield yield = boundsOf(position.shape(), equation, options);
    std::optional<Step> step = stepFor(yield, Technique::CageBounds, evidence, position);
    if (!step)
        return std::nullopt;
    const auto own = std::span(options).first(equation.size());
    const bool areAlike =
        equation.isDistinct && std::ranges::count(own, own.front()) == equation.size();
    for (int index = 0; index < (areAlike ? 1 : equation.size()); ++index) {
        step->extraWords += options[index] == yield.digits[index] ? 0 : wordsForABound;
        step->extraWords += options[index] == position.shape().digits() ? 0 : wordsForABound / 3;
    }
    if (!evidence.baseHouses.empty())
        step->extraWords += wordsForABound + wordsForTally(evidence, equation);
    return step;
}

void listBounded(const Position& position, const SumSink& sink)
{
    bool goesOn = true;
    listCages(position, [&](const Evidence& cage) { return goesOn = sink(cage); });
    if (goesOn)
        listTallies<3, mostCellsBounded>(position, sink);
}

/// What one filling of all the cells comes to, if taking each cell's nearest digit finds one.
std::optional<Fill> greedyFill(Extreme extreme, const Shape& shape, const Equation& equation,
                               const CellOptions& options)
{
    Fill fill{};
    for (int next = 0; next < equation.size(); ++next) {
        Digits open = options[next];
        for (int earlier = 0; earlier < next; ++earlier) {
            if (shape.sees(equation.cells[earlier], equation.cells[next]))
                open.remove(fill[earlier]);
        }
        if (open.empty())
            return std::nullopt;
        fill[next] = extreme == Extreme::Least ? open.first() : open.last();
    }
    return fill;
}

int totalOf(const Fill& fill) { return std::accumulate(fill.begin(), fill.end(), 0); }

} // namespace

std::optional<Fill> extremeWithout(int leftOut, Extreme extreme, const Shape& shape,
                                   const Equation& equation, const CellOptions& options)
{
    Weights weights = equation.weights();
    if (leftOut >= 0)
        weights[leftOut] = 0;
    return SumSearch(shape, equation.cells, weights, options).furthest(extreme);
}

Yield boundsOf(const Shape& shape, const Equation& equation, const CellOptions& options)
{
    Yield yield{equation.cells, options};
    for (const Extreme extreme : {Extreme::Least, Extreme::Greatest}) {
        const auto beyond = [&](int index, int others) {
            const int room = equation.total - others;
            return extreme == Extreme::Least
                ? options[index] - Digits::upTo(std::clamp(room, 0, maxSize))
                : options[index] & Digits::upTo(std::clamp(room - 1, 0, maxSize));
        };
        // The true extreme is further out than any filling, so most cells need no search.
        const std::optional<Fill> some = greedyFill(extreme, shape, equation, options);
        for (int index = 0; index < equation.size(); ++index) {
            if (some && beyond(index, totalOf(*some) - (*some)[index]).empty())
                continue;
            if (const auto others = extremeWithout(index, extreme, shape, equation, options))
                yield.digits[index] -= beyond(index, totalOf(*others));
        }
    }
    return yield;
}

TechniqueLogic logicOf(For<Technique::CageBounds>)
{
    return workingSums<listBounded, workBounds>();
}

} // namespace nonet
