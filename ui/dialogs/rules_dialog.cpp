#include "ui/dialogs/rules_dialog.h"

#include "core/explain/rules_lesson.h"
#include "ui/board/board_view.h"
#include "ui/desk/card_view.h"
#include "ui/desk/close_button.h"
#include "ui/desk/controls.h"
#include "ui/desk/walkthrough.h"
#include "ui/dialogs/rules_picker.h"
#include "ui/dialogs/step_viewer.h"

#include <QBoxLayout>
#include <QPushButton>

namespace nonet {

RulesDialog::RulesDialog(Variant variant, QWidget* parent)
    : QDialog(parent), viewer_(new StepViewer(this))
{
    setWindowTitle(tr("How to Play"));
    auto* picker = new RulesPicker(variant);
    picker->setBoardSize(lessonSize);
    QPushButton* close = makeCloseButton(*this);
    viewer_->card()->setObjectName("card");
    viewer_->board()->setFocusPolicy(Qt::TabFocus);

    auto* column = new QVBoxLayout;
    column->setSpacing(12);
    column->addWidget(viewer_->card(), 1);
    column->addWidget(close, 0, Qt::AlignRight);
    auto* lesson = new QHBoxLayout;
    lesson->setSpacing(20);
    lesson->addWidget(viewer_->board(), 4);
    lesson->addLayout(column, 3);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(20, 18, 20, 18);
    layout->setSpacing(12);
    layout->addWidget(picker);
    layout->addLayout(lesson, 1);
    fitToScreen(*this, {820, 700});

    connect(picker, &RulesPicker::chosen, this, &RulesDialog::teach);
    picker->focusChoice();
    teach(variant);
}

void RulesDialog::keyPressEvent(QKeyEvent* event)
{
    if (!turnPage(viewer_->card()->card(), *event))
        QDialog::keyPressEvent(event);
}

void RulesDialog::teach(Variant variant)
{
    variant_ = variant;
    job_.start(
        [variant](const Job::Context& context) { return rulesLessonFor(variant, context.stop()); },
        [this](std::optional<RulesLesson> lesson) {
            if (lesson)
                viewer_->show(Scene::of(lesson->puzzle), std::move(lesson->slides),
                              Card::Action{tr("Start playing"), [this] { accept(); }});
        });
}

} // namespace nonet
