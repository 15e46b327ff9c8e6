#include "core/logic/hint.h"

#include "app/cli/support/step_report.h"
#include "app/cli/support/stream.h"
#include "core/logic/finders.h"

namespace nonet::cli {
namespace {

StepList hintBy(Technique technique, bool all, const Position& position,
                const std::stop_token& stop)
{
    if (!all) {
        if (std::optional<Step> first = firstStep(position, technique, stop))
            return {{std::move(*first)}};
    }
    // This search is wider than the one for the first instance.
    std::vector<Step> steps = allSteps(position, technique, stop);
    if (!all && !steps.empty())
        steps.resize(1);
    return {std::move(steps), true};
}

Status runHint(const Arguments& arguments)
{
    const auto technique = techniqueFromId(arguments.text("--technique").value_or(""));
    const bool all = arguments.has("--all");
    const auto search = [&](const Position& position, const PathOptions& options) -> StepList {
        if (technique)
            return hintBy(*technique, all, position, options.stop);
        if (all)
            return {availableSteps(position, options), true};
        return {.steps = stepsToNextDigit(position, options), .owesDigit = true};
    };
    return forEachPuzzle(arguments, [&](const Record& record, Reply& reply) {
        reportSteps(record, arguments, search, reply);
    });
}

Command hintCommand()
{
    std::vector<std::string> techniques;
    for (const Technique technique : allTechniques())
        techniques.emplace_back(idOf(technique));
    return {
        .name = "hint",
        .summary = "Explain the shortest way to the next digit",
        .options = {{.names = "--technique",
                     .value = "NAME",
                     .help = "Look for this technique alone",
                     .choices = techniques},
                    {.names = "--all", .help = "List every step that applies now"},
                    notationOption(),
                    notesOption()},
        .examples = {"nonet-cli hint game.nonet",
                     "nonet-cli hint --all --technique x-wing --json position.txt"},
        .run = runHint,
    };
}

[[maybe_unused]] const bool hintEnrolled = enrol(hintCommand);

} // namespace
} // namespace nonet::cli
