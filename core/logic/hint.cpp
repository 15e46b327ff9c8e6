// A hint takes the simplest steps until it reaches its goal, then keeps only those that the last
// one rests on. So it never uses a harder technique than it must.

#include "core/logic/hint.h"

#include "core/logic/finders.h"
#include "core/logic/trail.h"

namespace nonet {
namespace {

using Plan = std::vector<Step>;

/// Among clues, chains may nibble at a board for minutes and bring no digit.
constexpr int mostChainsAmongClues = 12;

/// How many instances of a technique to choose from. Each further chain costs a search.
std::size_t choiceLimit(Technique technique)
{
    if (technique >= Technique::ForcingChain)
        return 1;
    return levelOf(technique) == Level::Grandmaster ? 8 : 64;
}

void collectChoices(const Position& position, Technique technique, const std::stop_token& stop,
                    std::vector<Step>& choices)
{
    const std::size_t limit = choices.size() + choiceLimit(technique);
    const auto keep = [&](Step&& step) {
        choices.push_back(std::move(step));
        return choices.size() < limit;
    };
    findSteps(position, technique, keep, stop);
}

/// Instances of the simplest technique that applies, or of all that do up to `pooled`.
std::vector<Step> simplestChoices(const Position& position, Technique pooled,
                                  const PathOptions& options)
{
    std::vector<Step> choices;
    for (const Technique technique : techniquesFor(position.shape(), Repertoire::Whole)) {
        const bool hasSingle = !choices.empty() && !choices.front().placed.empty();
        const bool enough =
            !choices.empty() && technique > (hasSingle ? Technique::NakedSingle : pooled);
        if (enough || technique > options.hardest || position.isFull())
            break;
        if (options.onTrying)
            options.onTrying(technique);
        collectChoices(position, technique, options.stop, choices);
        if (options.stop.stop_requested())
            return {};
    }
    return choices;
}

/// What following a step asks of a person: mostly its technique, then how much there is to check.
int effortOf(const Step& step, const Position& position)
{
    const auto toCheck = std::ranges::count_if(
        step.premises, [&](Candidate premise) { return position.emptyCells().has(premise.cell); });
    int effort = 1000 + 100 * rankOf(step.technique) + static_cast<int>(toCheck);
    if (step.technique == Technique::HiddenSingle) {
        const bool inRegion =
            step.evidence.baseHouses.front() == position.shape().regionOf(step.placed.front().cell);
        effort += inRegion ? 0 : 50;
    }
    return effort;
}

/// The effort of a step together with all of the trail that it rests on.
int effortWithSupport(const Step& step, const Trail& trail)
{
    int effort = effortOf(step, trail.position());
    for (const Step* earlier : trail.supportOf(step.premises))
        effort += effortOf(*earlier, trail.position());
    return effort;
}

/// The least effort of a single that the step opens, if it opens one.
std::optional<int> effortThroughSingle(const Step& step, const Trail& trail)
{
    Position after = trail.position();
    apply(step, after);
    std::optional<int> least;
    for (Step& single :
         simplestChoices(after, Technique::NakedSingle, {.hardest = Technique::NakedSingle})) {
        int effort = effortOf(step, after) + effortOf(single, after);
        single.premises.insert(single.premises.end(), step.premises.begin(), step.premises.end());
        for (const Step* earlier : trail.supportOf(single.premises))
            effort += effortOf(*earlier, after);
        least = std::min(effort, least.value_or(effort));
    }
    return least;
}

/// A pattern that was found late in the search may remove more when fewer steps precede it.
Step foundAfresh(const Step& step, const Position& position)
{
    Step fresh = step;
    if (step.placed.empty() && levelOf(step.technique) != Level::Grandmaster) {
        findSteps(position, step.technique, [&](Step&& found) {
            const bool same = found.premises == step.premises
                && std::ranges::includes(found.removed, step.removed);
            if (same)
                fresh = std::move(found);
            return !same;
        });
    }
    return fresh;
}

/// The plan as it runs from `position`, unless some step's premises do not hold by then.
std::optional<Plan> replayed(std::span<const Step> plan, Position position)
{
    Plan steps;
    for (const Step& step : plan) {
        if (std::ranges::any_of(step.premises, [&](Candidate each) { return position.has(each); }))
            return std::nullopt;
        apply(steps.emplace_back(foundAfresh(step, position)), position);
    }
    return steps;
}

/// Drops each step whose work a later pattern does as well.
Plan tightened(Plan plan, const Position& start)
{
    Position position = start;
    Plan kept;
    while (plan.size() > 1) {
        std::optional<Plan> rest;
        if (plan.front().placed.empty())
            rest = replayed(std::span(plan).subspan(1), position);
        if (rest) {
            plan = std::move(*rest);
        } else {
            apply(kept.emplace_back(foundAfresh(plan.front(), position)), position);
            plan.erase(plan.begin());
        }
    }
    kept.push_back(foundAfresh(plan.front(), position));
    return kept;
}

/// Tells whether a step, taken in a position, is the last that a hint needs.
using Goal = std::function<bool(const Step&, const Position&)>;

/// The best choice reaches the goal, or else opens a single, and takes the least effort.
Step& bestChoice(std::vector<Step>& choices, const Trail& trail, const Goal& reaches)
{
    enum Outlook { Done, OpensSingle, Unknown };
    const auto rank = [&](const Step& step) -> std::pair<Outlook, int> {
        if (reaches(step, trail.position()))
            return {Done, effortWithSupport(step, trail)};
        if (step.placed.empty()) {
            if (const std::optional<int> effort = effortThroughSingle(step, trail))
                return {OpensSingle, *effort};
        }
        return {Unknown, effortWithSupport(step, trail)};
    };
    std::vector<std::pair<Outlook, int>> ranks(choices.size());
    std::ranges::transform(choices, ranks.begin(), rank);
    return choices[std::ranges::min_element(ranks) - ranks.begin()];
}

Plan searchPlan(const Position& start, const Goal& reaches, Technique pooled,
                const PathOptions& options)
{
    Trail trail(start);
    const bool hasClues = !start.shape().cluesBesideCages().empty();
    int chains = 0;
    while (true) {
        std::vector<Step> choices = simplestChoices(trail.position(), pooled, options);
        if (choices.empty())
            return {};
        Step& step = bestChoice(choices, trail, reaches);
        if (!reaches(step, trail.position())) {
            if (hasClues && levelOf(step.technique) == Level::Grandmaster
                && ++chains > mostChainsAmongClues)
                return {};
            trail.take(std::move(step));
            continue;
        }
        Plan plan;
        for (const Step* earlier : trail.supportOf(step.premises))
            plan.push_back(*earlier);
        plan.push_back(std::move(step));
        // Dropping a step can leave an earlier one with no purpose.
        for (std::size_t before = 0; before != plan.size();) {
            before = plan.size();
            plan = tightened(std::move(plan), start);
        }
        return plan;
    }
}

/// The first search shows how hard a pattern is needed. With all up to that one on an equal
/// footing, a second often finds a shorter way.
Plan planFor(const Position& start, const Goal& reaches, const PathOptions& options)
{
    Plan plan = searchPlan(start, reaches, Technique::NakedSingle, options);
    if (plan.size() <= 2)
        return plan;
    const Technique hardest = std::ranges::max(plan, {}, &Step::technique).technique;
    if (hardest <= Technique::Pointing || levelOf(hardest) == Level::Grandmaster)
        return plan;
    Plan other = searchPlan(start, reaches, hardest, {.hardest = hardest, .stop = options.stop});
    if (options.stop.stop_requested())
        return {};
    return !other.empty() && other.size() < plan.size() ? other : plan;
}

} // namespace

std::vector<Step> stepsToNextDigit(const Position& position, const PathOptions& options)
{
    const auto places = [](const Step& step, const Position&) { return !step.placed.empty(); };
    return planFor(position, places, options);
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
    return planFor(position, refutes, options);
}

} // namespace nonet
