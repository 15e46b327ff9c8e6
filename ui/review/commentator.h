#pragma once

#include "core/explain/hints/walk.h"
#include "core/explain/review/moment_words.h"
#include "ui/desk/card.h"
#include "ui/jobs/job.h"

#include <QTimer>

namespace nonet {

class StepViewer;
struct Preferences;

/// Puts the board and the card for each stop of a review on a StepViewer.
class Commentator : public QObject {
    Q_OBJECT

public:
    Commentator(std::shared_ptr<const Review> review, StepViewer& viewer,
                const Preferences& preferences);

    /// A number of turns, or one more than all for the summary.
    void show(int stop);
    /// Runs the card's primary action.
    void proceed();

signals:
    void nextMomentRequested();
    void summaryRequested();
    void practiceRequested(nonet::Technique technique);
    void lessonRequested(nonet::Technique technique);

private:
    using Explainer = decltype(&slidesOfWayOn);

    Card overviewCard();
    Card momentCard(const Moment& moment);
    Card summaryCard();
    /// Finds the slides on the job, then walks through them on the board after `turns`.
    void explain(Explainer explainer, const Moment& moment, int turns);
    void showSlide(const std::shared_ptr<Walk>& walk, int turns);
    void showBusy();
    void present(int turns, Card card);

    Card::Action goOn();
    Card::Action goBack(const QString& label);
    Card::Action learn(Technique technique);

    std::shared_ptr<const Review> review_;
    StepViewer& viewer_;
    const Preferences& preferences_;
    int stop_ = 0;

    std::optional<Card::Action> primary_;
    /// Quick work should not flash a busy card.
    QTimer patience_;
    Job job_;
};

} // namespace nonet
