#include "ui/course/course_dialog.h"

#include "ui/board/keys.h"
#include "ui/course/bench.h"
#include "ui/course/course_head.h"
#include "ui/course/ledger.h"
#include "ui/course/overview.h"
#include "ui/course/showcase.h"
#include "ui/course/stage_list.h"
#include "ui/desk/card_view.h"
#include "ui/desk/close_button.h"
#include "ui/desk/controls.h"
#include "ui/desk/walkthrough.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QPushButton>
#include <QStackedWidget>

namespace nonet {

CourseDialog::CourseDialog(CourseLedger& ledger, SkillKeeper& skills, const Settings& settings,
                           QWidget* parent)
    : QDialog(parent), ledger_(ledger), list_(new StageList(ledger)), head_(new CourseHead),
      pages_(new QStackedWidget), overview_(new CourseOverview(ledger, skills)),
      showcase_(new Showcase(settings)), bench_(new Bench(settings)), quiz_(*bench_, settings),
      stages_(*showcase_, quiz_, ledger, skills), placement_(*bench_, quiz_, ledger, skills),
      firstMoves_(*bench_)
{
    setWindowTitle(tr("Course"));
    for (QWidget* page : std::array<QWidget*, 3>{overview_, showcase_, bench_})
        pages_->addWidget(page);
    auto* side = new QVBoxLayout;
    side->setSpacing(12);
    side->addWidget(list_, 1);
    side->addWidget(makeCloseButton(*this), 0, Qt::AlignLeft | Qt::AlignBottom);
    auto* main = new QVBoxLayout;
    main->setSpacing(4);
    main->addWidget(head_);
    main->addWidget(pages_, 1);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(18, 18, 20, 18);
    layout->setSpacing(8);
    layout->addLayout(side);
    layout->addLayout(main, 1);
    fitToScreen(*this, {1220, 720});
    connectParts();
}

void CourseDialog::connectParts()
{
    const auto open = [this](Technique stage) { browse(stage, {}); };
    connect(&ledger_, &CourseLedger::changed, this, &CourseDialog::showHead);
    connect(list_, &StageList::overviewChosen, this, &CourseDialog::showOverview);
    connect(list_, &StageList::stageChosen, this,
            [this](Technique stage) { enter(stage, browsing_); });
    connect(head_, &CourseHead::stepChosen, this,
            [this](StageStep step) { goTo(place_->stage, step); });
    connect(head_, &CourseHead::skipToggled, this, &CourseDialog::toggleSkip);

    connect(overview_, &CourseOverview::stageRequested, this, open);
    connect(overview_, &CourseOverview::practiceRequested, this,
            [this](Technique technique) { browse(technique, StageStep::Alone); });
    connect(overview_, &CourseOverview::firstMovesRequested, this, &CourseDialog::showFirstMoves);
    connect(overview_, &CourseOverview::placementRequested, this, &CourseDialog::showPlacement);
    connect(overview_, &CourseOverview::matchRequested, this, &CourseDialog::matchRequested);

    connect(&stages_, &StageGuide::stepRequested, this, &CourseDialog::goTo);
    connect(&stages_, &StageGuide::gameRequested, this, &CourseDialog::stageGameRequested);
    connect(&stages_, &StageGuide::resumeRequested, this, &CourseDialog::resumeRequested);
    connect(&placement_, &PlacementGuide::stageRequested, this, open);
    connect(&firstMoves_, &FirstMovesGuide::gameRequested, this, &CourseDialog::firstGameRequested);
    connect(&firstMoves_, &FirstMovesGuide::finished, this, [this] {
        // They teach the first stage's technique, and have the player find it.
        for (const StageStep step : {StageStep::See, StageStep::WithHelp, StageStep::Alone})
            ledger_.finish(allStages().front(), step);
    });
}

void CourseDialog::showOverview()
{
    browsing_.reset();
    turnTo(overview_, {});
    list_->mark({});
    list_->setFocus();
    showHead();
}

void CourseDialog::browse(Technique stage, std::optional<StageStep> step)
{
    browsing_ = step;
    enter(stage, step);
    pages_->currentWidget()->setFocus();
}

void CourseDialog::showFirstMoves()
{
    turnTo(bench_, {});
    // Its names would mean nothing yet.
    list_->hide();
    head_->showTitle(tr("Your first moves"), tr("The rules of Sudoku, on a small board"));
    firstMoves_.start();
    bench_->setFocus();
}

void CourseDialog::showPlacement()
{
    turnTo(bench_, {});
    list_->clearSelection();
    head_->showTitle(tr("Placement test"),
                     tr("At most %n positions, to skip what you know already", nullptr,
                        PlacementTest::mostQuestions));
    placement_.start();
    bench_->setFocus();
}

void CourseDialog::keyPressEvent(QKeyEvent* event)
{
    const auto* page = qobject_cast<const BoardPage*>(pages_->currentWidget());
    const Card& card = (page ? page->card() : overview_->card()).card();
    const bool isEnter = isEnterKey(*event);
    if (auto* button = qobject_cast<QAbstractButton*>(focusWidget()); button && isEnter)
        button->click();
    else if (isEnter && page == bench_ && (list_->hasFocus() || quiz_.isPosing()))
        bench_->setFocus();
    else if (event->keyCombination() == (Qt::CTRL | Qt::Key_H) && page == bench_)
        CardHost::run(card.primary);
    else if (!turnPage(card, *event))
        QDialog::keyPressEvent(event);
}

void CourseDialog::enter(Technique stage, std::optional<StageStep> step)
{
    const Place place{stage, step.value_or(ledger_.progress()[stage].nextStep())};
    const bool isOnBench = place.step == StageStep::WithHelp || place.step == StageStep::Alone;
    turnTo(isOnBench ? static_cast<QWidget*>(bench_) : showcase_, place);
    list_->mark(stage);
    showHead();
    stages_.start(stage, place.step);
    emit stageShown(stage);
}

void CourseDialog::goTo(Technique stage, StageStep step)
{
    if (place_ == Place{stage, StageStep::See} && step != StageStep::See)
        ledger_.finish(stage, StageStep::See);
    // The arrow keys may be on their way through the steps.
    const bool isInHead = head_->isAncestorOf(focusWidget());
    enter(stage, step);
    if (!isInHead)
        pages_->currentWidget()->setFocus();
}

void CourseDialog::turnTo(QWidget* page, std::optional<Place> place)
{
    quiz_.stop();
    stages_.stop();
    firstMoves_.stop();
    place_ = place;
    list_->show();
    pages_->setCurrentWidget(page);
}

void CourseDialog::showHead()
{
    const CourseProgress& progress = ledger_.progress();
    if (place_) {
        head_->showStage(place_->stage, place_->step, progress[place_->stage]);
    } else if (pages_->currentWidget() == overview_) {
        head_->showTitle(tr("The course"),
                         tr("Main path: %1 of %2 stages are behind you. Nothing is locked.")
                             .arg(progress.countBehind(mainPath))
                             .arg(stagesOn(mainPath).size()));
    }
}

void CourseDialog::toggleSkip()
{
    const Technique stage = place_->stage;
    ledger_.change(stage,
                   [](StageProgress& progress) { progress.isSkipped = !progress.isSkipped; });
    const std::optional<Technique> next = ledger_.progress().stageAfter(stage);
    if (next && ledger_.progress()[stage].isSkipped)
        enter(*next, browsing_);
}

} // namespace nonet
