#include "core/logic/hint.h"

#include "core/logic/chains/techniques.h"
#include "core/logic/finders.h"
#include "core/logic/planning/planner.h"
#include "core/logic/planning/trail.h"

namespace nonet {
namespace {

/// The first landmark that stands once the basic patterns have been cleared away, after those of
/// them that it rests on.
std::vector<Step> stepsToLandmark(const Position& start, const std::stop_token& stop)
{
    Trail trail(start);
    while (std::optional<Step> step = nextStep(trail.position(), {Technique::HiddenQuad, stop})) {
        if (!step->placed.empty())
            return {};
        trail.take({std::move(*step), trail.position(), 0});
    }
    for (const Technique technique : allTechniques()) {
        std::optional<Step> landmark =
            isLandmark(technique) ? firstStep(trail.position(), technique, stop) : std::nullopt;
        if (!landmark)
            continue;
        std::vector<Step> steps;
        for (const int entry : trail.supportOf(landmark->premises))
            steps.push_back(trail.at(entry).step);
        steps.push_back(std::move(*landmark));
        return steps;
    }
    return {};
}

} // namespace

std::vector<Step> stepsToNextDigit(const Position& position, const PathOptions& options)
{
    // The idea that a puzzle was built on comes before trial and error, needed or not.
    std::optional<std::vector<Step>> landmark;
    const auto hasLandmark = [&] {
        if (!landmark)
            landmark = stepsToLandmark(position, options.stop);
        return !landmark->empty();
    };
    const auto placesDigit = [](const Step& step, const Position&) { return !step.placed.empty(); };
    std::vector<Step> plan =
        planFor(position, {.isReachedBy = placesDigit, .givesWayBeforeNets = hasLandmark}, options);
    const auto first = std::ranges::find_if(plan, [](const Step& step) {
        return isLandmark(step.technique) || step.technique == Technique::ForcingNet;
    });
    const bool needsNet =
        first == plan.end() ? plan.empty() && landmark : !isLandmark(first->technique);
    if (!needsNet || !hasLandmark())
        return plan;

    if (!landmark->back().placed.empty())
        return std::move(*landmark);
    Position after = position;
    for (const Step& step : *landmark)
        apply(step, after);
    plan = planFor(after, {placesDigit}, options);
    if (!plan.empty())
        plan.insert(plan.begin(), landmark->begin(), landmark->end());
    return plan;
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
    const auto byTrial = [&](const Position& reached) {
        return reached.has(wrong) ? chains::deadEndOf(wrong, reached) : std::nullopt;
    };
    return planFor(position, {refutes, byTrial}, options);
}

} // namespace nonet
