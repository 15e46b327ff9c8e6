#include "ui/window/features.h"

#include "ui/desk/card_host.h"
#include "ui/desk/document.h"
#include "ui/desk/game_board.h"
#include "ui/today/today_page.h"

namespace nonet {

Features::Features(const WindowContext& theApp, GameBoard& theBoard, QStackedWidget& stage)
    : app(theApp), board(theBoard), today(app, stage)
{
    connect(&hinter, &Hinter::lessonRequested, &course, &Course::teach);
    connect(&hinter, &Hinter::tellingRequested, &interpreter, &Interpreter::ask);
    connect(&matchmaker, &Matchmaker::lessonRequested, &course, &Course::teach);
    connect(&course, &Course::matchRequested, &matchmaker, &Matchmaker::deal);
    connect(&library, &Library::reviewRequested, &reviewer, &Reviewer::review);
    connect(&reviewer, &Reviewer::lessonRequested, &course, &Course::teach);
    connect(&reviewer, &Reviewer::practiceRequested, &course, &Course::practise);
    connect(&appraiser, &Appraiser::proofreadRequested, &exchange, &Exchange::proofread);
    connect(&app.document, &Document::finished, this, [this] {
        if (app.document.isSolved() && !app.document.game().endsWith<moves::Solve>())
            board.celebrate();
    });
    connectWelcome();
    connectFinale();
    connectToday();
    if (!app.cards.card())
        finale.show();
}

void Features::connectWelcome()
{
    connect(&welcome, &Welcome::firstMovesRequested, &course, &Course::startFirstMoves);
    connect(&welcome, &Welcome::placementRequested, &course, &Course::startPlacement);
    connect(&welcome, &Welcome::levelChosen, this, [this](Level level) {
        skills.stateLevel(static_cast<Level>(static_cast<int>(level) - 1));
        dealer.choose({.level = level});
    });
}

void Features::connectFinale()
{
    connect(&finale, &Finale::aboutToShow, &course, &Course::addToFinish);
    connect(&finale, &Finale::nextGameRequested, &dealer, &Dealer::dealNext);
    connect(&finale, &Finale::nextLevelRequested, this,
            [this](Level level) { dealer.choose({.level = level}); });
    connect(&finale, &Finale::reviewRequested, this,
            [this] { reviewer.review(app.document.record()); });
}

void Features::connectToday()
{
    today.overlookCardsOf(finale);
    connect(&today, &Today::pageMade, this, [this](const TodayPage& page) {
        connect(&page, &TodayPage::nextGameRequested, &dealer, &Dealer::dealNext);
        connect(&page, &TodayPage::dailyRequested, &dealer, &Dealer::dealDaily);
        connect(&page, &TodayPage::fittingPuzzleRequested, &matchmaker, &Matchmaker::deal);
        connect(&page, &TodayPage::courseRequested, this, [this] { course.open(); });
        connect(&page, &TodayPage::practiceRequested, &course, &Course::practise);
    });
    // Only while the page is wanted, since asking sets the skills to work.
    const auto tellOfStudies = [this] {
        Studies studies{.due = skills.due()};
        if (const std::optional<Course::NextStage> next = course.nextStage())
            studies = {next->title, next->caption, next->done, next->total, studies.due};
        today.setStudies(std::move(studies));
    };
    const auto follow = [this, tellOfStudies] {
        if (today.isShowing())
            tellOfStudies();
    };
    connect(&today, &Today::studiesWanted, this, tellOfStudies);
    connect(&skills, &SkillKeeper::changed, this, follow);
    connect(&course, &Course::progressChanged, this, follow);
}

} // namespace nonet
