#pragma once

#include "ui/jobs/job.h"
#include "ui/review/commentator.h"

#include <QDialog>

class QLabel;
class QPushButton;

namespace nonet {

class MomentList;
class Settings;
class Timeline;

/// One game, move by move. It opens at once, and fills when the analysis is done.
class ReviewDialog : public QDialog {
    Q_OBJECT

public:
    ReviewDialog(const Record& record, const Settings& settings, QWidget* parent = nullptr);

signals:
    void practiceRequested(nonet::Technique technique);
    void lessonRequested(nonet::Technique technique);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QLayout* makeTransport();
    void analyse(const Record& record);
    void showProgress(const Puzzle& puzzle, std::optional<double> progress);
    void begin(Review review);
    void showStop();
    void enableButtons();

    const Settings& settings_;
    StepViewer* viewer_;
    MomentList* list_;
    Timeline* timeline_;
    QLabel* count_;
    QLabel* line_;
    std::vector<QPushButton*> backButtons_;
    std::vector<QPushButton*> forwardButtons_;
    std::shared_ptr<const Review> review_;
    std::optional<Commentator> commentator_;
    Job job_;
};

} // namespace nonet
