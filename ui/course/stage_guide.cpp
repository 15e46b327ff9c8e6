#include "ui/course/stage_guide.h"

#include "core/course/words/course_words.h"
#include "core/explain/names.h"
#include "ui/course/ledger.h"
#include "ui/course/quiz.h"
#include "ui/course/showcase.h"
#include "ui/paint/scene.h"
#include "ui/skills/skill_keeper.h"

namespace nonet {

void StageGuide::start(Technique stage, StageStep step)
{
    stage_ = stage;
    step_ = step;
    switch (step) {
    case StageStep::See:
        showcase_.showLesson(stage, leadTo(StageStep::WithHelp));
        quiz_.prepare(stage);
        break;
    case StageStep::WithHelp:
    case StageStep::Alone:
        askNext();
        break;
    case StageStep::Puzzle:
        showcase_.showCard(Scene::of(emptyPuzzle(Shape::classic(9))),
                           Card::saying(Card::Kind::Busy, CourseWords::step(step),
                                        {tr("Making a puzzle that needs this technique.")}));
        puzzles_.ask(stage, [this](const StagePuzzle& puzzle) { offerPuzzle(puzzle); });
        break;
    }
}

const StageProgress& StageGuide::progress() const { return ledger_.progress()[stage_]; }

Card::Action StageGuide::leadTo(StageStep step)
{
    return {CourseWords::step(step), [this, step] { emit stepRequested(stage_, step); }};
}

void StageGuide::askNext()
{
    gain_ = Gain::None;
    quiz_.ask({.technique = stage_,
               .aid = step_ == StageStep::WithHelp ? progress().aid : Aid::None,
               .settle = [this](Showing showing) { record(showing); },
               .leadOn = [this](Card& card) { leadOn(card); },
               .askAnother = [this] { askNext(); }});
}

void StageGuide::record(Showing showing)
{
    // Help that was never asked for says nothing of the player's skill.
    const bool isFind = showing == Showing::Unaided || showing == Showing::Slow;
    if (step_ == StageStep::Alone || !isFind)
        skills_.recordTry(stage_, showing);

    const bool wasDone = progress().has(step_);
    ledger_.change(stage_, [&](StageProgress& stage) {
        if (isFind)
            stage.countFind(step_);
        else
            stage.countMiss();
    });
    if (isFind)
        gain_ = !wasDone && progress().has(step_) ? Gain::Step : Gain::Find;
    if (step_ == StageStep::Alone && !progress().isComplete())
        puzzles_.prepare(stage_);
}

void StageGuide::leadOn(Card& card)
{
    const bool isAlone = step_ == StageStep::Alone;
    const Card::Action another{tr("Next position"), [this] { askNext(); }};
    const Card::Action onward = leadTo(isAlone ? StageStep::Puzzle : StageStep::Alone);
    card.primary = gain_ == Gain::Step ? onward : another;
    if (gain_ == Gain::Step)
        card.links.push_back(another);
    else if (progress().has(step_) && !progress().isComplete())
        card.links.push_back(onward);

    const auto add = [&](const QString& text) {
        card.paragraphs.push_back({Sentence::plain(text)});
    };
    if (gain_ == Gain::Step)
        add(isAlone ? tr("You find it by yourself now. All that is left is to use it in a game.")
                    : tr("That took hardly any help. You are ready to try without."));
    else if (gain_ == Gain::Find && !progress().has(step_))
        add(isAlone ? tr("Find one more, and this step is done.")
                    : tr("The next one comes with less help."));

    std::vector<Technique> due = skills_.due();
    std::erase(due, stage_);
    if (isAlone && !due.empty()) {
        card.links.push_back({tr("Next to review: %1").arg(nameOf(due.front())),
                              [this, next = due.front()] { emit stepRequested(next, step_); }});
    }
}

void StageGuide::offerPuzzle(const StagePuzzle& puzzle)
{
    QStringList texts{tr("This puzzle needs the technique at some point, and nothing will tell you "
                         "when. Hints are there if you want them."),
                      progress().isComplete() ? tr("You have completed this stage already.")
                                              : tr("Finishing it completes the stage."),
                      tr("It opens in the main window. The game that is there now is kept with "
                         "your other games.")};
    if (puzzle.getsHarder)
        texts.insert(1, tr("It also has steps from further on in the course."));
    Card card = Card::saying(Card::Kind::Plain, CourseWords::step(step_), texts);
    card.corner = nameOf(puzzle.level);
    card.primary = {tr("Play this puzzle"), [this, puzzle] { emit gameRequested(stage_, puzzle); }};
    if (const std::optional<QString> game = ledger_.gameInHand(stage_)) {
        card.links.push_back(
            {tr("Go on with the one that I began"), [this, game] { emit resumeRequested(*game); }});
    }
    if (const std::optional<Technique> next = ledger_.progress().stageAfter(stage_)) {
        card.links.push_back(
            {tr("Leave it for later, and go on to: %1").arg(nameOf(*next)),
             [this, next] { emit stepRequested(*next, ledger_.progress()[*next].nextStep()); }});
    }
    showcase_.showCard(Scene::of(puzzle.puzzle), std::move(card));
}

} // namespace nonet
