#include "core/logic/hint.h"

#include "app/cli/support/step_report.h"
#include "app/cli/support/stream.h"
#include "app/cli/support/technique_option.h"
#include "core/logic/finders.h"

namespace nonet::cli {
namespace {

std::vector<Step> hintBy(Technique technique, bool all, const Position& position,
                         const std::stop_token& stop)
{
    if (!all) {
        if (std::optional<Step> first = firstStep(position, technique, stop))
            return {std::move(*first)};
    }
    // This search is wider than the one for the first instance.
    std::vector<Step> steps = allSteps(position, technique, stop);
    if (!all && !steps.empty())
        steps.resize(1);
    return steps;
}

Status runHint(const Arguments& arguments)
{
    const auto technique = techniqueFromId(arguments.text("--technique").value_or(""));
    const bool all = arguments.has("--all");
    const auto find = [&](const Position& position, const PathOptions& options) {
        if (technique)
            return hintBy(*technique, all, position, options.stop);
        return all ? availableSteps(position, options) : stepsToNextDigit(position, options);
    };
    const StepSearch search{
        technique || all ? StepSearch::Aim::Instances : StepSearch::Aim::Digit,
        [&](const Position& position, const PathOptions& options, const StepSink& sink) {
            for (Step& step : find(position, options)) {
                if (!sink(std::move(step)))
                    return;
            }
        }};
    return forEachPuzzle(arguments, [&](const Record& record, Reply& reply) {
        reportSteps(record, arguments, search, reply);
    });
}

Command hintCommand()
{
    return {
        .name = "hint",
        .summary = "Explain the shortest way to the next digit",
        .options = {takingTechnique({.names = "--technique",
                                     .value = "NAME",
                                     .help = "Look for this technique alone"}),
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
