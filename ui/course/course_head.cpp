#include "ui/course/course_head.h"

#include "core/course/words/course_words.h"
#include "core/explain/names.h"
#include "ui/desk/controls.h"
#include "ui/desk/segments.h"

#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

namespace nonet {

CourseHead::CourseHead()
    : title_(makeWrappingLabel({}, LabelStyle::Heading)),
      caption_(makeWrappingLabel({}, LabelStyle::Quiet)), skip_(makeButton({}, ButtonStyle::Link)),
      steps_(new Segments(tr("Steps of this stage")))
{
    title_->setObjectName("title");
    for (const StageStep step : allStageSteps)
        steps_->add(static_cast<int>(step), CourseWords::step(step));
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(roomForLabels(), 0, 0, 0);
    layout->setVerticalSpacing(0);
    layout->setColumnStretch(0, 1);
    layout->addWidget(title_, 0, 0);
    layout->addWidget(skip_, 0, 1);
    layout->addWidget(caption_, 1, 0, 1, 2);
    layout->setRowMinimumHeight(2, 10);
    layout->addWidget(steps_, 3, 0, 1, 2);

    connect(skip_, &QPushButton::clicked, this, &CourseHead::skipToggled);
    connect(steps_, &Segments::chosen, this,
            [this](int id) { emit stepChosen(allStageSteps[id]); });
}

void CourseHead::showTitle(const QString& title, const QString& caption)
{
    title_->setText(title);
    caption_->setText(caption);
    skip_->hide();
    steps_->hide();
}

void CourseHead::showStage(Technique stage, StageStep step, const StageProgress& progress)
{
    title_->setText(nameOf(stage));
    caption_->setText(CourseWords::place(stage) + QString(" · ") + CourseWords::standing(progress));
    skip_->setText(progress.isSkipped ? tr("Do not skip it") : tr("Skip it: I know this"));
    skip_->setVisible(!progress.isComplete());
    steps_->show();
    steps_->setCurrent(static_cast<int>(step));
    for (const StageStep each : allStageSteps) {
        QPushButton& button = steps_->button(static_cast<int>(each));
        const QString name = CourseWords::step(each);
        button.setText(progress.has(each) ? "✓ " + name : name);
        button.setAccessibleName(name);
        button.setAccessibleDescription(progress.has(each) ? tr("Done") : QString());
    }
}

} // namespace nonet
