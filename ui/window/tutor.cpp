#include "ui/window/tutor.h"

#include "ui/desk/bring_up.h"
#include "ui/desk/document.h"
#include "ui/dialogs/lesson_dialog.h"
#include "ui/dialogs/practice_dialog.h"
#include "ui/dialogs/steps_dialog.h"
#include "ui/watch/watch_dialog.h"

namespace nonet {

Tutor::~Tutor()
{
    for (const QPointer<QDialog>& dialog : {lessons_, practice_, steps_, watch_})
        delete dialog;
}

void Tutor::teach(std::optional<Technique> technique)
{
    technique_ = technique.value_or(technique_);
    auto& dialog = bringUp<LessonDialog>(lessons_, app_.settings, &app_.window);
    dialog.choose(technique_);
    connect(&dialog, &LessonDialog::practiceRequested, this, &Tutor::practise,
            Qt::UniqueConnection);
}

void Tutor::practise(std::optional<Technique> technique)
{
    technique_ = technique.value_or(technique_);
    app_.document.setPaused(true);
    auto& dialog = bringUp<PracticeDialog>(practice_, app_.settings, &app_.window);
    dialog.choose(technique_);
    connect(&dialog, &PracticeDialog::lessonRequested, this, &Tutor::teach, Qt::UniqueConnection);
}

void Tutor::showSteps() { bringUp<StepsDialog>(steps_, app_); }

void Tutor::watchSolver()
{
    // Anew each time, since the puzzle may be another.
    delete watch_;
    bringUp<WatchDialog>(watch_, app_.document.game().puzzle(), &app_.window);
}

} // namespace nonet
