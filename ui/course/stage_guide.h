#pragma once

#include "core/course/progress.h"
#include "core/course/stage_puzzle.h"
#include "core/skill/showing.h"
#include "ui/course/supplier.h"
#include "ui/desk/card.h"

namespace nonet {

class CourseLedger;
class Quiz;
class Showcase;
class SkillKeeper;

/// Runs the four steps of a stage, and records how they go.
class StageGuide : public QObject {
    Q_OBJECT

public:
    StageGuide(Showcase& showcase, Quiz& quiz, CourseLedger& ledger, SkillKeeper& skills)
        : showcase_(showcase), quiz_(quiz), ledger_(ledger), skills_(skills)
    {}

    void start(Technique stage, StageStep step);
    void stop() { puzzles_.withdraw(); }

signals:
    void stepRequested(nonet::Technique stage, nonet::StageStep step);
    void gameRequested(nonet::Technique stage, const nonet::StagePuzzle& puzzle);
    void resumeRequested(const QString& game);

private:
    const StageProgress& progress() const;
    Card::Action leadTo(StageStep step);
    void askNext();
    void record(Showing showing);
    void leadOn(Card& card);
    void offerPuzzle(const StagePuzzle& puzzle);

    Showcase& showcase_;
    Quiz& quiz_;
    CourseLedger& ledger_;
    SkillKeeper& skills_;
    Technique stage_{};
    StageStep step_{};
    /// What the last position did for the step.
    enum class Gain : std::uint8_t { None, Find, Step };
    Gain gain_ = Gain::None;
    Supplier<StagePuzzle> puzzles_{freshStagePuzzle, spareStagePuzzle, std::chrono::seconds(1)};
};

} // namespace nonet
