#pragma once

#include "ui/course/first_moves_guide.h"
#include "ui/course/placement_guide.h"
#include "ui/course/quiz.h"
#include "ui/course/stage_guide.h"

#include <QDialog>

class QStackedWidget;

namespace nonet {

class CourseHead;
class CourseOverview;
class StageList;

/// The course's window: the list of stages, and one page at a time beside it.
class CourseDialog : public QDialog {
    Q_OBJECT

public:
    CourseDialog(CourseLedger& ledger, SkillKeeper& skills, const Settings& settings,
                 QWidget* parent);

    void showOverview();
    /// With a step, the stages that are then chosen from the list open at that step too. Without,
    /// each opens where the player has come to.
    void browse(Technique stage, std::optional<StageStep> step);
    void showFirstMoves();
    void showPlacement();

    struct Place {
        Technique stage;
        StageStep step;
        bool operator==(const Place&) const = default;
    };
    /// Empty on the other pages.
    std::optional<Place> place() const { return place_; }
    const Task* task() const { return quiz_.task(); }

signals:
    void stageShown(nonet::Technique stage);
    void stageGameRequested(nonet::Technique stage, const nonet::StagePuzzle& puzzle);
    void firstGameRequested(int size);
    void resumeRequested(const QString& game);
    void matchRequested();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void connectParts();
    void enter(Technique stage, std::optional<StageStep> step);
    void goTo(Technique stage, StageStep step);
    void turnTo(QWidget* page, std::optional<Place> place);
    void showHead();
    void toggleSkip();

    CourseLedger& ledger_;
    std::optional<Place> place_;
    std::optional<StageStep> browsing_;
    StageList* list_;
    CourseHead* head_;
    QStackedWidget* pages_;
    CourseOverview* overview_;
    Showcase* showcase_;
    Bench* bench_;
    Quiz quiz_;
    StageGuide stages_;
    PlacementGuide placement_;
    FirstMovesGuide firstMoves_;
};

} // namespace nonet
