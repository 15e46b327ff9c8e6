#include "core/course/progress.h"

#include "core/skill/skills.h"

#include <algorithm>

namespace nonet {
namespace {

Lead leadOver(Technique stage, const Skill& skill, Level edge)
{
    if (skill.mastery == Mastery::NeedsHint)
        return Lead::None;
    const bool isOnMainPath = prerequisiteOf(stage) == mainPath;
    const int levels = isOnMainPath ? static_cast<int>(edge) - static_cast<int>(levelOf(stage)) : 0;
    if (levels > 1)
        return Lead::Long;
    return levels == 1 || skill.isKnown() ? Lead::Short : Lead::None;
}

} // namespace

Aid moreThan(Aid aid)
{
    return std::min(static_cast<Aid>(static_cast<int>(aid) + 1), Aid::Pattern);
}

int StageProgress::stepsDone() const { return static_cast<int>(std::ranges::count(done, true)); }

StageStep StageProgress::nextStep() const
{
    const auto furthest = std::find(done.rbegin(), done.rend(), true);
    return isSettled() ? StageStep::See : allStageSteps[done.rend() - furthest];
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

void CourseProgress::heed(const Skills& skills)
{
    const Level edge = levelOf(skills.edge());
    for (const Technique stage : allStages())
        (*this)[stage].lead = leadOver(stage, skills.of(stage), edge);
}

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
        if (later > stage && !(*this)[later].isSettled())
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
