#include "ui/dialogs/lesson_dialog.h"

#include "core/explain/lesson.h"
#include "ui/board/board_view.h"
#include "ui/desk/card_view.h"
#include "ui/desk/close_button.h"
#include "ui/desk/controls.h"
#include "ui/desk/rich_text.h"
#include "ui/desk/settings.h"
#include "ui/dialogs/step_viewer.h"
#include "ui/dialogs/technique_list.h"

#include <QBoxLayout>
#include <QEvent>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>

namespace nonet {

LessonDialog::LessonDialog(const Settings& settings, QWidget* parent)
    : QDialog(parent), settings_(settings), list_(new TechniqueList),
      title_(makeLabel({}, LabelStyle::Heading)), idea_(makeProse()), spotting_(makeProse()),
      example_(new StepViewer(this))
{
    setWindowTitle(tr("Techniques"));
    title_->setObjectName("title");
    QPushButton* practise = makeButton(tr("Practise This"), ButtonStyle::Primary);
    auto* head = new QHBoxLayout;
    head->addWidget(title_, 1);
    head->addWidget(practise);

    auto* words = new QVBoxLayout;
    words->setContentsMargins(2, 0, 0, 0);
    words->setSpacing(3);
    words->addWidget(makeLabel(tr("The idea"), LabelStyle::Strong));
    words->addWidget(idea_);
    words->addSpacing(8);
    words->addWidget(makeLabel(tr("How to spot it"), LabelStyle::Strong));
    words->addWidget(spotting_);
    words->addStretch(1);
    auto* column = new QVBoxLayout;
    column->addWidget(makeScroller(words, tr("Lesson")), 6);
    column->addWidget(example_->card(), 5);
    column->addWidget(makeCloseButton(*this), 0, Qt::AlignRight);

    auto* example = new QHBoxLayout;
    example->setSpacing(20);
    example->addWidget(example_->board(), 7);
    example->addLayout(column, 5);

    auto* lesson = new QVBoxLayout;
    lesson->setSpacing(12);
    lesson->addLayout(head);
    lesson->addLayout(example, 1);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(18, 18, 22, 18);
    layout->setSpacing(22);
    layout->addWidget(list_);
    layout->addLayout(lesson, 1);
    fitToScreen(*this, {1240, 656});

    connect(list_, &TechniqueList::chosen, this, [this](Technique technique) {
        technique_ = technique;
        showLesson();
    });
    connect(practise, &QPushButton::clicked, this, [this] { emit practiceRequested(technique_); });
    choose(allTechniques().front());
    list_->setFocus();
}

void LessonDialog::choose(Technique technique) { list_->choose(technique); }

void LessonDialog::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange && isVisible())
        showLesson();
    QDialog::changeEvent(event);
}

void LessonDialog::showLesson()
{
    const Lesson lesson = lessonFor(technique_);
    title_->setText(nameOf(technique_));
    setProse(*idea_, lesson.idea);
    setProse(*spotting_, lesson.howToSpot);

    std::vector<Slide> slides =
        slidesOf(lesson.step, lesson.position, settings_.preferences().notation());
    for (Slide& slide : slides)
        slide.title = tr("An example");
    // What is seen from the digits alone is shown without notes.
    const bool needsNotes = technique_ > Technique::NakedSingle;
    example_->show(needsNotes ? Scene::of(lesson.position)
                              : Scene::of(lesson.position.puzzle(), lesson.position.values()),
                   std::move(slides));
}

} // namespace nonet
