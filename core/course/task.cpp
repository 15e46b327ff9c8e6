#include "core/course/task.h"

#include "core/course/disguise.h"
#include "core/explain/lesson.h"
#include "core/logic/path.h"
#include "core/solve/solve.h"

namespace nonet {
namespace {

Position valuesAlone(const Position& position)
{
    return Position({position.puzzle().shape, position.values()});
}

} // namespace

bool needsNoNotes(const Step& step, const Position& position)
{
    if (step.placed.empty() || levelOf(step.technique) > Level::Medium)
        return false;
    return std::ranges::any_of(allSteps(valuesAlone(position), step.technique),
                               [&](const Step& bare) { return bare.placed == step.placed; });
}

Task taskOf(Exercise exercise)
{
    const bool isBare = needsNoNotes(exercise.steps.front(), exercise.position);
    if (isBare) {
        exercise.position = valuesAlone(exercise.position);
        exercise.steps = allSteps(exercise.position, exercise.technique);
        std::erase_if(exercise.steps, [](const Step& step) { return step.placed.empty(); });
    }
    return {std::move(exercise), isBare};
}

std::optional<Task> freshTask(Technique technique, std::uint64_t seed, const std::stop_token& stop)
{
    Result<Exercise, Refusal> exercise = makeExercise(technique, seed, stop);
    return exercise ? std::optional(taskOf(std::move(*exercise))) : std::nullopt;
}

std::optional<Task> spareTask(Technique technique, std::uint64_t seed, const std::stop_token& stop)
{
    const Position example = lessonFor(technique).position;
    Position position = disguised(example, seed);
    std::vector<Step> steps = allSteps(position, technique, stop);
    // A bounded search may pass the pattern by when the cells come in another order.
    if (steps.empty()) {
        position = example;
        steps = allSteps(position, technique, stop);
    }
    Solutions solutions = solve(position.puzzle(), {.maxSolutions = 1, .stop = stop});
    if (stop.stop_requested())
        return std::nullopt;
    return taskOf(
        {technique, std::move(position), std::move(solutions.grids.front()), std::move(steps)});
}

bool isUntouched(const Task& task, const Board& board)
{
    const auto hasItsNotes = [&](Cell cell) {
        return board[cell].centre == task.position.candidates(cell);
    };
    return valuesOf(board) == task.position.values()
        && (task.isBare || std::ranges::all_of(task.position.emptyCells(), hasItsNotes));
}

std::vector<Attempt> attemptsOn(const Task& task, const Board& board)
{
    std::vector<Attempt> attempts;
    for (const Cell cell : task.position.emptyCells()) {
        if (board[cell].value != noDigit)
            attempts.push_back({Attempt::Kind::Places, {cell, board[cell].value}});
    }
    // A value also takes notes off its peers, wherever it is written.
    if (task.isBare || valuesOf(board) != task.position.values())
        return attempts;
    for (const Cell cell : task.position.emptyCells()) {
        for (const Digit digit : task.position.candidates(cell) - board[cell].centre)
            attempts.push_back({Attempt::Kind::RulesOut, {cell, digit}});
    }
    return attempts;
}

Judgement judge(const Task& task, Attempt attempt)
{
    return attempt.kind == Attempt::Kind::Places ? judgePlacement(task, attempt.candidate)
                                                 : judgeElimination(task, attempt.candidate);
}

bool isResultOf(const Step& step, Attempt attempt)
{
    const auto& results = attempt.kind == Attempt::Kind::Places ? step.placed : step.removed;
    return std::ranges::count(results, attempt.candidate) > 0;
}

bool isSlowFind(Technique technique, std::chrono::milliseconds time)
{
    return time > std::chrono::seconds(20 + usualWordsOf(technique));
}

} // namespace nonet
