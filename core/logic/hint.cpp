#include "core/logic/hint.h"

#include "core/logic/chains/techniques.h"
#include "core/logic/planning/planner.h"
#include "core/logic/planning/trail.h"

namespace nonet {

std::vector<Step> stepsToNextDigit(const Position& position, const PathOptions& options)
{
    const auto places = [](const Step& step, const Position&) { return !step.placed.empty(); };
    return planFor(position, {places}, options);
}

Candidate digitToGiveAway(const Position& position, const Grid& solution)
{
    const Cell cell = std::ranges::min(position.emptyCells().toVector(), {}, [&](Cell each) {
        return position.candidates(each).count();
    });
    return {cell, solution[cell]};
}

std::vector<Step> stepsAgainst(const Position& position, Candidate wrong,
                               const PathOptions& options)
{
    if (!position.has(wrong))
        return {};
    const auto refutes = [&](const Step& step, const Position& before) {
        return std::ranges::count(step.placed, wrong) == 0
            && std::ranges::count(effectsOf(step, before), wrong) > 0;
    };
    const auto byTrial = [&](const Position& reached) { return chains::deadEndOf(wrong, reached); };
    return planFor(position, {refutes, byTrial}, options);
}

} // namespace nonet
