#include "core/logic/planning/tightening.h"

#include "core/logic/finders.h"
#include "core/logic/path.h"
#include "core/logic/sums/yield.h"
#include "core/logic/technique_logic.h"

namespace nonet {
namespace {

/// A pattern that was found late in the search may remove more when fewer steps precede it.
Step foundAfresh(Step step, const Position& position)
{
    const bool isQuickToFind = levelOf(step.technique) != Level::Grandmaster
        && prerequisiteOf(step.technique) != Prerequisite::Clues;
    if (step.placed.empty() && isQuickToFind) {
        findSteps(position, step.technique, [&](Step&& found) {
            const bool same = found.premises == step.premises
                && std::ranges::includes(found.removed, step.removed);
            if (same)
                step = std::move(found);
            return !same;
        });
    }
    return step;
}

std::optional<Step> retaken(const Offer& offer, const Position& position, const Goal& goal)
{
    if (const auto work = logicOf(offer.step.technique).sums.work) {
        std::optional<Step> step = work(offer.step.evidence, position);
        std::optional<Step> placing = step ? settled(*step, position) : std::nullopt;
        const bool endsSooner =
            placing && !goal.isReachedBy(*step, position) && goal.isReachedBy(*placing, position);
        return endsSooner ? placing : step;
    }
    if (!offer.standsIn(position))
        return std::nullopt;
    return foundAfresh(offer.stepIn(position), position);
}

struct Run {
    std::vector<const Offer*> plan;
    std::vector<Step> steps;
};

/// Takes each step of the plan that applies when its turn comes, if that reaches the goal.
std::optional<Run> runOf(std::span<const Offer* const> plan, const Offer* leftOut,
                         Position position, const Goal& goal)
{
    Run run;
    for (const Offer* offer : plan) {
        std::optional<Step> step =
            offer == leftOut ? std::nullopt : retaken(*offer, position, goal);
        if (!step)
            continue;
        run.plan.push_back(offer);
        if (goal.isReachedBy(run.steps.emplace_back(std::move(*step)), position))
            return run;
        apply(run.steps.back(), position);
    }
    return std::nullopt;
}

std::vector<Step> stepsAsTaken(std::span<const Offer* const> plan, Position position)
{
    std::vector<Step> steps;
    for (const Offer* offer : plan)
        apply(steps.emplace_back(offer->stepIn(position)), position);
    return steps;
}

} // namespace

std::vector<Step> tightened(std::vector<const Offer*> plan, const Position& start, const Goal& goal)
{
    std::optional<Run> best = runOf(plan, nullptr, start, goal);
    // A sum that yields more than it did may spoil a pattern after it.
    if (!best)
        return stepsAsTaken(plan, start);
    std::ranges::stable_sort(plan, std::greater(), &Offer::effort);
    // Dropping a step can leave another with no purpose. Nobody reads a plan of many more steps.
    constexpr std::size_t mostStepsTightened = 40;
    for (std::size_t before = 0;
         before != best->plan.size() && plan.size() <= mostStepsTightened;) {
        before = best->plan.size();
        for (const Offer* offer : plan) {
            if (std::ranges::count(best->plan, offer) == 0)
                continue;
            if (std::optional<Run> shorter = runOf(best->plan, offer, start, goal))
                best = std::move(shorter);
        }
    }
    return std::move(best->steps);
}

} // namespace nonet
