#include "ui/course/showcase.h"

#include "core/course/task.h"
#include "core/course/words/question.h"
#include "ui/board/board_view.h"
#include "ui/desk/card_view.h"
#include "ui/desk/controls.h"
#include "ui/desk/rich_text.h"
#include "ui/desk/settings.h"
#include "ui/dialogs/step_viewer.h"

#include <QBoxLayout>
#include <QEvent>
#include <QLabel>
#include <QScrollArea>
#include <QScrollBar>

namespace nonet {

Showcase::Showcase(const Settings& settings)
    : settings_(settings), viewer_(new StepViewer(this)), idea_(makeProse()), spotting_(makeProse())
{
    auto* words = new QVBoxLayout;
    words->setContentsMargins(2, 0, 0, 0);
    words->setSpacing(3);
    words->addWidget(makeLabel(tr("The idea"), LabelStyle::Strong));
    words->addWidget(idea_);
    words->addSpacing(8);
    words->addWidget(makeLabel(tr("How to spot it"), LabelStyle::Strong));
    words->addWidget(spotting_);
    words->addStretch(1);
    prose_ = makeScroller(words, tr("Lesson"));
    layOut(viewer_->board(), nullptr, prose_, 1, viewer_->card());
}

void Showcase::showLesson(Technique technique, const Card::Action& ending)
{
    lesson_ = lessonFor(technique);
    const Position& position = lesson_->position;
    std::ranges::move(extraRulesOf(position.puzzle()), std::back_inserter(lesson_->idea));
    showProse();
    prose_->show();
    prose_->verticalScrollBar()->setValue(0);

    std::vector<Slide> slides =
        slidesOf(lesson_->step, position, settings_.preferences().notation());
    for (Slide& slide : slides)
        slide.title = tr("An example");
    viewer_->show(needsNoNotes(lesson_->step, position)
                      ? Scene::of(position.puzzle(), position.values())
                      : Scene::of(position),
                  std::move(slides), ending);
}

void Showcase::showCard(Scene scene, Card card)
{
    prose_->hide();
    viewer_->show(std::move(scene), std::move(card));
}

void Showcase::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange && lesson_)
        showProse();
    BoardPage::changeEvent(event);
}

void Showcase::showProse()
{
    setProse(*idea_, lesson_->idea);
    setProse(*spotting_, lesson_->howToSpot);
}

} // namespace nonet
