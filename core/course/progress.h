#pragma once

#include "core/course/syllabus.h"

#include <array>

namespace nonet {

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

struct StageProgress {
    static constexpr int findsToPass = 2;

    std::array<bool, allStageSteps.size()> done{};
    /// The player knows it, by their own word or by the placement test.
    bool isSkipped = false;
    /// What the next question of StageStep::WithHelp comes with. Never Aid::None.
    Aid aid = Aid::Pattern;
    /// Up to findsToPass.
    int foundAlone = 0;

    bool has(StageStep step) const { return done[static_cast<int>(step)]; }
    void finish(StageStep step) { done[static_cast<int>(step)] = true; }
    int stepsDone() const;
    bool isComplete() const { return has(StageStep::Puzzle); }
    bool isBehind() const { return isComplete() || isSkipped; }
    /// The one after the furthest that is done; once all is behind, the lesson.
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

    /// The first that is not behind the player.
    std::optional<Technique> nextStage() const;
    /// The same further along this one's path, or else anywhere but here.
    std::optional<Technique> stageAfter(Technique stage) const;
    int countBehind(Prerequisite path) const;

    bool operator==(const CourseProgress&) const = default;

private:
    std::vector<StageProgress> stages_{allTechniques().size()};
};

} // namespace nonet
