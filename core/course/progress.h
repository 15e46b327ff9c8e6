#pragma once

#include "core/course/syllabus.h"

#include <array>

namespace nonet {

class Skills;

enum class StageStep : std::uint8_t { See, WithHelp, Alone, Puzzle };
inline constexpr std::array allStageSteps{StageStep::See, StageStep::WithHelp, StageStep::Alone,
                                          StageStep::Puzzle};

/// How much of the answer a question gives away, the least first.
enum class Aid : std::uint8_t {
    None,
    Number,  ///< which digit it is about
    Place,   ///< where to look
    Pattern, ///< all but the result
};

/// The most stays the most.
Aid moreThan(Aid aid);

/// How far the map of skills puts the player past a stage.
enum class Lead : std::uint8_t {
    None,
    Short, ///< they know it, or their edge is on the next level
    Long,  ///< their edge is on a later level still
};

struct StageProgress {
    static constexpr int findsToPass = 2;

    std::array<bool, allStageSteps.size()> done{};
    /// The player knows it, by their own word or by the placement test.
    bool isSkipped = false;
    /// What the next question of StageStep::WithHelp comes with. Never Aid::None.
    Aid aid = Aid::Pattern;
    /// Up to findsToPass.
    int foundAlone = 0;
    /// It follows the skills, and is not stored.
    Lead lead = Lead::None;

    bool has(StageStep step) const { return done[static_cast<int>(step)]; }
    void finish(StageStep step) { done[static_cast<int>(step)] = true; }
    int stepsDone() const;
    bool isComplete() const { return has(StageStep::Puzzle); }
    bool isSettled() const { return isComplete() || isSkipped; }
    /// Practice soon makes a technique known, so it takes more to pass a stage that is under way.
    bool isOutgrown() const { return lead >= (stepsDone() > 0 ? Lead::Long : Lead::Short); }
    bool isBehind() const { return isSettled() || isOutgrown(); }
    /// The one after the furthest that is done; once all is settled, the lesson.
    StageStep nextStep() const;

    /// Help fades by a degree with each find, and the step is done by a find with the least.
    void countFind(StageStep step);
    /// A degree of help comes back.
    void countMiss();

    bool operator==(const StageProgress&) const = default;
};

class CourseProgress {
public:
    StageProgress& operator[](Technique stage) { return stages_[static_cast<int>(stage)]; }
    const StageProgress& operator[](Technique stage) const
    {
        return stages_[static_cast<int>(stage)];
    }

    /// Sets each stage's lead.
    void heed(const Skills& skills);

    /// The first that is not behind the player.
    std::optional<Technique> nextStage() const;
    /// For whoever goes through in order: the first further along this one's path that is not
    /// settled, or else the next anywhere but here.
    std::optional<Technique> stageAfter(Technique stage) const;
    int countBehind(Prerequisite path) const;

    bool operator==(const CourseProgress&) const = default;

private:
    std::vector<StageProgress> stages_{allTechniques().size()};
};

} // namespace nonet
