#include "ui/review/reviewer.h"

#include "ui/desk/bring_up.h"
#include "ui/review/review_dialog.h"

namespace nonet {

Reviewer::~Reviewer() { delete dialog_; }

void Reviewer::review(const Record& record)
{
    delete dialog_;
    const auto& dialog = bringUp<ReviewDialog>(dialog_, record, app_.settings, &app_.window);
    connect(&dialog, &ReviewDialog::practiceRequested, this, &Reviewer::practiceRequested);
    connect(&dialog, &ReviewDialog::lessonRequested, this, &Reviewer::lessonRequested);
}

} // namespace nonet
