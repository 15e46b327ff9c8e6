#include "ui/course/showcase.h"

#include "core/course/task.h"
#include "core/course/words/course_words.h"
#include "core/course/words/question.h"
#include "core/explain/lesson.h"
#include "ui/course/lesson_column.h"
#include "ui/desk/settings.h"
#include "ui/dialogs/step_viewer.h"

namespace nonet {

Showcase::Showcase(const Settings& settings)
    : settings_(settings), viewer_(new StepViewer(this)), column_(new LessonColumn(viewer_->card()))
{
    layOut(viewer_->board(), nullptr, {column_}, viewer_->card());
}

void Showcase::showLesson(Technique technique, const Card::Action& ending)
{
    Lesson lesson = lessonFor(technique);
    const Position& position = lesson.position;
    std::vector<Slide> slides = slidesOf(lesson.step, position, settings_.preferences().notation());
    if (Paragraph rules = extraRulesBeside(slides.front().page, position.puzzle()); !rules.empty())
        lesson.idea.push_back(std::move(rules));
    if (const QString preface = CourseWords::preface(technique); !preface.isEmpty())
        lesson.idea.insert(lesson.idea.begin(), Paragraph{Sentence::plain(preface)});
    column_->showWords(std::move(lesson.idea), std::move(lesson.howToSpot));

    for (Slide& slide : slides)
        slide.title = tr("An example");
    viewer_->show(needsNoNotes(lesson.step, position)
                      ? Scene::of(position.puzzle(), position.values())
                      : Scene::of(position),
                  std::move(slides), ending);
}

void Showcase::showCard(Scene scene, Card card)
{
    column_->hideWords();
    viewer_->show(std::move(scene), std::move(card));
}

} // namespace nonet
