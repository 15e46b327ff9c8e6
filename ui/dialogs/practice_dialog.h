#pragma once

#include "core/generate/practice.h"
#include "ui/desk/card_host.h"
#include "ui/desk/document.h"
#include "ui/jobs/job.h"

#include <QDialog>

namespace nonet {

class GameBoard;
class Settings;
class TechniqueList;
class Walk;

/// One position after another in which a chosen technique is the next step. It has a document of
/// its own, so the player's game is untouched.
class PracticeDialog : public QDialog {
    Q_OBJECT

public:
    PracticeDialog(const Settings& settings, QWidget* parent);

    void choose(Technique technique);
    const std::optional<Exercise>& exercise() const { return exercise_; }

signals:
    void lessonRequested(nonet::Technique technique);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void prepareNext();
    void advance();
    void setUp();
    void ask(const QString& remark = {});
    void judge();
    void explainStep(std::size_t step);
    void showSlide();
    void say(Card card);
    Card::Action nextAction();

    const Settings& settings_;
    Technique technique_{};
    std::optional<Exercise> exercise_;
    std::optional<Result<Exercise, Refusal>> next_;
    std::shared_ptr<Walk> walk_;
    bool isWaiting_ = false;
    bool isJudging_ = false;
    int solved_ = 0;
    Document document_;
    CardHost cards_{document_};
    TechniqueList* list_;
    GameBoard* board_;
    Job job_;
};

} // namespace nonet
