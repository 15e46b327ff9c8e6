#pragma once

#include "core/explain/lesson.h"
#include "ui/course/board_page.h"
#include "ui/desk/card.h"

class QLabel;
class QScrollArea;

namespace nonet {

struct Scene;
class Settings;
class StepViewer;

/// A board to look at: a lesson with its worked example, or a puzzle that is on offer.
class Showcase : public BoardPage {
    Q_OBJECT

public:
    explicit Showcase(const Settings& settings);

    /// `ending` is the button of the example's last page.
    void showLesson(Technique technique, const Card::Action& ending);
    void showCard(Scene scene, Card card);

protected:
    void changeEvent(QEvent* event) override;

private:
    void showProse();

    const Settings& settings_;
    StepViewer* viewer_;
    QLabel* idea_;
    QLabel* spotting_;
    QScrollArea* prose_ = nullptr;
    std::optional<Lesson> lesson_;
};

} // namespace nonet
