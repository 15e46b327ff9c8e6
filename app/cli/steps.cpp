#include "app/cli/support/step_report.h"
#include "app/cli/support/stream.h"
#include "core/logic/teaching_path.h"

namespace nonet::cli {
namespace {

Status runSteps(const Arguments& arguments)
{
    const auto search = [](const Position& position, const PathOptions& options) {
        return StepList{.steps = teachingPath(position, options).steps, .owesSolution = true};
    };
    return forEachPuzzle(arguments, [&](const Record& record, Reply& reply) {
        reportSteps(record, arguments, search, reply);
    });
}

Command stepsCommand()
{
    return {
        .name = "steps",
        .summary = "Explain every step to the solution",
        .options = {notationOption(), notesOption()},
        .examples = {"nonet-cli steps puzzle.sdk", "nonet-cli steps --json puzzles.txt"},
        .run = runSteps,
    };
}

[[maybe_unused]] const bool stepsEnrolled = enrol(stepsCommand);

} // namespace
} // namespace nonet::cli
