#include "ui/window/tutor.h"

#include "ui/desk/bring_up.h"
#include "ui/desk/document.h"
#include "ui/dialogs/steps_dialog.h"
#include "ui/watch/watch_dialog.h"

namespace nonet {

Tutor::~Tutor()
{
    for (const QPointer<QDialog>& dialog : {steps_, watch_})
        delete dialog;
}

void Tutor::showSteps() { bringUp<StepsDialog>(steps_, app_); }

void Tutor::watchSolver()
{
    // Anew each time, since the puzzle may be another.
    delete watch_;
    bringUp<WatchDialog>(watch_, app_.document.game().puzzle(), &app_.window);
}

} // namespace nonet
