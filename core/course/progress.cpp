#include "core/course/progress.h"

#include <algorithm>

namespace nonet {

Aid moreThan(Aid aid)
{
    return std::min(static_cast<Aid>(static_cast<int>(aid) + 1), Aid::Pattern);
}

int StageProgress::stepsDone() const { return static_cast<int>(std::ranges::count(done, true)); }

StageStep StageProgress::nextStep() const
{
    const auto furthest = std::find(done.rbegin(), done.rend(), true);
    return isBehind() ? StageStep::See : allStageSteps[done.rend() - furthest];
}

void StageProgress::countFind(StageStep step)
{
    if (step == StageStep::Alone)
        foundAlone = std::min(foundAlone + 1, findsToPass);
    if (step == StageStep::Alone ? foundAlone == findsToPass : aid == Aid::Number)
        finish(step);
    aid = std::max(static_cast<Aid>(static_cast<int>(aid) - 1), Aid::Number);
}

void StageProgress::countMiss() { aid = moreThan(aid); }

std::optional<Technique> CourseProgress::nextStage() const
{
    for (const Technique stage : allStages()) {
        if (!(*this)[stage].isBehind())
            return stage;
    }
    return std::nullopt;
}

std::optional<Technique> CourseProgress::stageAfter(Technique stage) const
{
    for (const Technique later : stagesOn(prerequisiteOf(stage))) {
        if (later > stage && !(*this)[later].isBehind())
            return later;
    }
    CourseProgress without = *this;
    without[stage].isSkipped = true;
    return without.nextStage();
}

int CourseProgress::countBehind(Prerequisite path) const
{
    return static_cast<int>(std::ranges::count_if(
        stagesOn(path), [this](Technique stage) { return (*this)[stage].isBehind(); }));
}

} // namespace nonet
