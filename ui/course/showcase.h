#pragma once

#include "core/logic/technique.h"
#include "ui/course/board_page.h"
#include "ui/desk/card.h"

namespace nonet {

class LessonColumn;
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

private:
    const Settings& settings_;
    StepViewer* viewer_;
    LessonColumn* column_;
};

} // namespace nonet
