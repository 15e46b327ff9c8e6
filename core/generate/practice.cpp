#include "core/generate/practice.h"

#include "core/generate/teaching_search.h"
#include "core/logic/path.h"

namespace nonet {
namespace {

bool isLeftAsSingle(const Position& position, Candidate candidate)
{
    const auto isOnlyPlaceIn = [&](HouseId house) {
        return std::has_single_bit(position.placesIn(house, candidate.digit));
    };
    return position.has(candidate)
        && (position.candidates(candidate.cell).isSingle()
            || std::ranges::any_of(position.shape().housesOf(candidate.cell), isOnlyPlaceIn));
}

/// Where the solve path first uses the technique, if it does so before any harder one.
std::optional<Position> whereNeeded(const Puzzle& puzzle, Technique technique,
                                    const std::stop_token& stop)
{
    Position position(puzzle);
    position.setUnique(true);
    while (const std::optional<Step> step = nextStep(position, {technique, stop})) {
        if (step->technique == technique)
            return position;
        apply(*step, position);
    }
    return std::nullopt;
}

template <class Shows>
Judgement judgeRightMove(const Exercise& exercise, Shows shows)
{
    for (std::size_t index = 0; index < exercise.steps.size(); ++index) {
        Position after = exercise.position;
        apply(exercise.steps[index], after);
        if (shows(exercise.steps[index], after))
            return {Judgement::Verdict::Follows, index};
    }
    return {Judgement::Verdict::RightForAnotherReason};
}

} // namespace

Result<Exercise, Refusal> makeExercise(Technique technique, std::uint64_t seed,
                                       const std::stop_token& stop, const ProgressSink& onProgress)
{
    const auto made = generate({.seed = seed,
                                .technique = technique,
                                .mayGetHarder = true,
                                .variant = variantFor(technique)},
                               stop, onProgress);
    if (!made)
        return made.error();

    std::optional<Position> position = roleOf(technique) == Role::Teaches
        ? whereTaught(made->puzzle, technique, stop)
        : whereNeeded(made->puzzle, technique, stop);
    if (position) {
        std::vector<Step> steps = allSteps(*position, technique, stop);
        if (!stop.stop_requested())
            return Exercise{technique, std::move(*position), made->solution, std::move(steps)};
    }
    return Refusal{stop.stop_requested() ? Refusal::Cause::Stopped
                                         : Refusal::Cause::TechniqueOutOfReach};
}

Judgement judgePlacement(const Exercise& exercise, Candidate placed)
{
    if (exercise.solution[placed.cell] != placed.digit)
        return {Judgement::Verdict::Wrong};
    return judgeRightMove(exercise, [&](const Step& step, const Position& after) {
        if (step.placed.empty())
            return isLeftAsSingle(after, placed);
        return std::ranges::find(step.placed, placed) != step.placed.end();
    });
}

Judgement judgeElimination(const Exercise& exercise, Candidate removed)
{
    if (exercise.solution[removed.cell] == removed.digit)
        return {Judgement::Verdict::Wrong};
    return judgeRightMove(exercise, [&](const Step&, const Position& after) {
        return exercise.position.has(removed) && !after.has(removed);
    });
}

} // namespace nonet
