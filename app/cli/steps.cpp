#include "app/cli/support/step_report.h"
#include "app/cli/support/stream.h"
#include "core/logic/teaching_path.h"

namespace nonet::cli {
namespace {

Status runSteps(const Arguments& arguments)
{
    const StepSearch search{StepSearch::Aim::Solution, walkTeachingPath};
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
