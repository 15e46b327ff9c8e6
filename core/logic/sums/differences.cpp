#include "core/logic/sums/differences.h"

#include "core/logic/sums/survey.h"
#include "core/logic/sums/whole_sums.h"
#include "core/logic/sums/yield.h"
#include "core/logic/technique_logic.h"

namespace nonet {
namespace {

constexpr int mostEmptyInADifference = 3;
constexpr std::size_t mostCellsInADifference = 8;

std::optional<Step> workDifference(const Evidence& evidence, const Position& position)
{
    const Shape& shape = position.shape();
    const Equation equation = differenceOf(evidence, position);
    if (equation.size() == 0 || equation.size() > mostEmptyInADifference)
        return std::nullopt;
    const CellOptions options = optionsIn(position, equation.cells);
    std::optional<Step> step;
    if (equation.size() == 1) {
        step = stepForLastCell(equation, Technique::InnieOutieDifference, evidence, position);
    } else if (const std::optional<Fillings> fillings = fillingsOf(shape, equation, options)) {
        step = stepFor(yieldOf(equation, *fillings), Technique::InnieOutieDifference, evidence,
                       position);
        if (!step
            || (equation.hasSubtraction()
                && fillsUpTo(mostWaysListed, shape, equation, options).empty()))
            return std::nullopt;
        step->extraWords += wordsForWays(shape, equation, *fillings, position);
    }
    if (step)
        step->extraWords += wordsForTally(evidence, equation);
    return step;
}

/// Each cage across the border is either counted, which makes outies, or not, which makes innies.
class DifferenceSearch {
public:
    DifferenceSearch(const Position& position, const Border& border, const SumSink& sink)
        : position_(position), border_(border), sink_(sink)
    {}

    bool run() { return choose(0, 0, emptyCountOf(border_.bare, position_)); }

private:
    /// Bit i of `counted` stands for crossing i.
    bool choose(std::size_t next, unsigned counted, int emptyCount)
    {
        if (emptyCount > mostEmptyInADifference)
            return true;
        if (next == border_.crossings.size())
            return emptyCount == 0 || offerWith(counted);
        const auto& [inside, outside, sum] = border_.crossings[next];
        const int innies = emptyCountOf(inside, position_);
        const int outies = emptyCountOf(outside, position_);
        // Where one side is full, the other would only add its cage's own sum.
        const bool isFull = innies + outies == 0;
        const bool mayLeave = isFull ? inside.size() <= outside.size() : outies > 0;
        const bool mayCount = isFull ? !mayLeave : innies > 0;
        return (!mayLeave || choose(next + 1, counted, emptyCount + innies))
            && (!mayCount || choose(next + 1, counted | 1U << next, emptyCount + outies));
    }

    bool offerWith(unsigned counted) const
    {
        Evidence evidence{
            .baseHouses = border_.houses, .groups = {{border_.bare}, {}}, .total = -border_.rest};
        for (std::size_t index = 0; index < border_.crossings.size(); ++index) {
            const auto& [inside, outside, sum] = border_.crossings[index];
            const bool isCounted = ((counted >> index) & 1U) != 0;
            std::ranges::copy(isCounted ? outside : inside,
                              std::back_inserter(evidence.groups[isCounted ? 1 : 0].cells));
            evidence.total += isCounted ? sum : 0;
        }
        const std::size_t innies = evidence.groups[0].cells.size();
        const std::size_t outies = evidence.groups[1].cells.size();
        return innies == 0 || outies == 0 || innies + outies > mostCellsInADifference
            || sink_(evidence);
    }

    const Position& position_;
    const Border& border_;
    const SumSink& sink_;
};

void listDifferences(const Position& position, const SumSink& sink)
{
    const std::shared_ptr<const Survey> survey = surveyOf(position);
    for (const Border& border : survey->borders) {
        if (!DifferenceSearch(position, border, sink).run())
            return;
    }
}

} // namespace

Equation differenceOf(const Evidence& evidence, const Position& position)
{
    const std::vector<Cell>& innies = evidence.groups[0].cells;
    const std::vector<Cell>& outies = evidence.groups[1].cells;
    Equation equation(position, outies, evidence.total, innies);
    if (equation.addedCount == 0 || (equation.hasSubtraction() && equation.total < 0))
        return {position, innies, -evidence.total, outies};
    return equation;
}

TechniqueLogic logicOf(For<Technique::InnieOutieDifference>)
{
    return workingSums<listDifferences, workDifference>();
}

} // namespace nonet
