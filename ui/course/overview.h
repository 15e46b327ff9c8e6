#pragma once

#include "core/logic/technique.h"

#include <QWidget>

namespace nonet {

class CardView;
class CourseLedger;
class SkillKeeper;

/// Where the player stands: the next stage, what is due for review, and the map of skills.
class CourseOverview : public QWidget {
    Q_OBJECT

public:
    CourseOverview(const CourseLedger& ledger, SkillKeeper& skills);

    const CardView& card() const { return *next_; }

signals:
    void stageRequested(nonet::Technique stage);
    void practiceRequested(nonet::Technique technique);
    void firstMovesRequested();
    void placementRequested();
    void matchRequested();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void showNextStage();
    void showReviews();

    const CourseLedger& ledger_;
    SkillKeeper& skills_;
    CardView* next_;
    CardView* reviews_;
};

} // namespace nonet
