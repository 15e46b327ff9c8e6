#include "core/logic/path.h"

#include "core/logic/finders.h"
#include "core/logic/patience.h"
#include "core/logic/patterns/twins.h"
#include "core/logic/technique_logic.h"

#include <set>

namespace nonet {

void apply(const Step& step, Position& position)
{
    for (const Candidate candidate : step.removed)
        position.remove(candidate);
    for (const Candidate candidate : step.placed)
        position.place(candidate);
}

std::optional<Step> nextStep(const Position& position, const PathOptions& options)
{
    if (position.isFull())
        return std::nullopt;
    for (const Technique technique : techniquesFor(position.shape(), options.repertoire)) {
        if (technique > options.hardest || options.stop.stop_requested())
            break;
        if (options.onTrying)
            options.onTrying(technique);
        if (std::optional<Step> step = firstStep(position, technique, options.stop))
            return step;
    }
    return std::nullopt;
}

std::vector<Step> allSteps(const Position& position, Technique technique,
                           const std::stop_token& stop)
{
    std::vector<Step> steps;
    const auto keep = [&](Step&& step) {
        steps.push_back(std::move(step));
        return true;
    };
    if (const Finder thorough = logicOf(technique).findAll)
        thorough(position, keep, stop);
    else
        findSteps(position, technique, keep, stop);
    std::ranges::move(twinsAmong(steps), std::back_inserter(steps));

    std::vector<Step> distinct;
    std::set<std::pair<std::vector<Candidate>, std::vector<Candidate>>> results;
    for (Step& step : steps) {
        if (results.emplace(step.placed, step.removed).second)
            distinct.push_back(std::move(step));
    }
    return distinct;
}

std::vector<Step> availableSteps(const Position& position, const PathOptions& options)
{
    std::vector<Step> steps;
    for (const Technique technique : techniquesFor(position.shape(), Repertoire::Whole)) {
        const bool costsMore =
            technique == Technique::RemotePair || technique >= Technique::ForcingChain;
        if ((costsMore && !steps.empty()) || technique > options.hardest || position.isFull())
            break;
        if (options.onTrying)
            options.onTrying(technique);
        std::ranges::move(allSteps(position, technique, options.stop), std::back_inserter(steps));
    }
    return steps;
}

Path solvePath(Position position, const PathOptions& options)
{
    Path path;
    Patience patience(position.shape());
    while (std::optional<Step> step = nextStep(position, patience.temper(options))) {
        patience.spendOn(*step);
        apply(*step, position);
        path.steps.push_back(std::move(*step));
    }
    path.finished = position.isFull();
    return path;
}

} // namespace nonet
