#include "ui/course/course.h"

#include "core/course/words/course_words.h"
#include "ui/course/course_dialog.h"
#include "ui/desk/bring_up.h"
#include "ui/desk/card_host.h"
#include "ui/desk/document.h"
#include "ui/desk/game_session.h"

namespace nonet {

Course::Course(const WindowContext& app, SkillKeeper& skills)
    : app_(app), skills_(skills), ledger_(app.store)
{
    connect(&ledger_, &CourseLedger::changed, this, &Course::progressChanged);
    connect(&app.document, &Document::finished, this, [this] {
        if (const std::optional<Technique> stage = stageWonOnTable())
            ledger_.finish(*stage, StageStep::Puzzle);
    });
}

Course::~Course()
{
    // Also those that have been closed, and have yet to be deleted.
    qDeleteAll(app_.window.findChildren<CourseDialog*>(Qt::FindDirectChildrenOnly));
}

std::optional<Course::NextStage> Course::nextStage() const
{
    const std::optional<Technique> stage = progress().nextStage();
    if (!stage)
        return std::nullopt;
    const Prerequisite path = prerequisiteOf(*stage);
    return NextStage{*stage, nameOf(*stage), CourseWords::place(*stage),
                     progress().countBehind(path), static_cast<int>(stagesOn(path).size())};
}

void Course::showOverview() { dialog().showOverview(); }

void Course::open(std::optional<Technique> technique)
{
    if (const std::optional<Technique> stage = technique ? technique : progress().nextStage())
        dialog().browse(*stage, {});
    else
        showOverview();
}

void Course::teach(std::optional<Technique> technique)
{
    dialog().browse(technique.value_or(stageInHand()), StageStep::See);
}

void Course::practise(std::optional<Technique> technique)
{
    dialog().browse(technique.value_or(stageInHand()), StageStep::Alone);
}

void Course::startFirstMoves() { dialog().showFirstMoves(); }

void Course::startPlacement() { dialog().showPlacement(); }

void Course::addToFinish(Card& card)
{
    const std::optional<Technique> stage = stageWonOnTable();
    if (!stage)
        return;
    card.paragraphs.push_back(
        {Sentence::plain(tr("That completes a stage of the course: %1.").arg(nameOf(*stage)))});
    const std::optional<Technique> next = progress().stageAfter(*stage);
    if (!next)
        return;
    if (card.primary)
        card.links.insert(card.links.begin(), *card.primary);
    card.primary = {tr("Next stage"), [this, next] { open(next); }};
}

CourseDialog& Course::dialog()
{
    if (dialog_ && !dialog_->isVisible())
        dialog_.clear();
    const bool isNew = !dialog_;
    auto& shown = bringUp<CourseDialog>(dialog_, ledger_, skills_, app_.settings, &app_.window);
    if (!isNew)
        return shown;
    connect(&shown, &CourseDialog::stageShown, this,
            [this](Technique stage) { lastShown_ = stage; });
    connect(&shown, &CourseDialog::firstGameRequested, this, &Course::dealFirstGame);
    connect(&shown, &CourseDialog::stageGameRequested, this,
            [this](Technique stage, const StagePuzzle& dealt) {
                deal(stage, {dealt.puzzle, {.level = dealt.level}}, nameOf(stage),
                     {tr("This puzzle needs the technique at some point. Finishing it completes "
                         "the stage.")});
            });
    connect(&shown, &CourseDialog::resumeRequested, this, [this](const QString& game) {
        returnToGame();
        app_.session.resume(game);
    });
    connect(&shown, &CourseDialog::matchRequested, this, [this] {
        returnToGame();
        emit matchRequested();
    });
    return shown;
}

Technique Course::stageInHand() const
{
    return lastShown_.value_or(progress().nextStage().value_or(allStages().front()));
}

std::optional<Technique> Course::stageWonOnTable() const
{
    const Document& document = app_.document;
    const bool isWon = document.isSolved() && !document.game().endsWith<moves::Solve>();
    return isWon ? ledger_.stageOf(document.id()) : std::nullopt;
}

void Course::deal(Technique stage, Record record, const QString& title, const QStringList& advice)
{
    returnToGame();
    record.details.title = tr("Course: %1").arg(title).toStdString();
    app_.session.put({.record = std::move(record)});
    ledger_.link(stage, app_.document.id());
    app_.cards.show(Card::saying(Card::Kind::Plain, title, advice));
}

void Course::dealFirstGame(int size)
{
    const Puzzle puzzle = FirstMoves::firstGame(size, QRandomGenerator::global()->generate64());
    deal(allStages().front(), {puzzle, {.level = Level::Beginner}}, tr("Your first game"),
         {tr("Every row, column and box holds the digits 1 to %1, once each.").arg(size),
          tr("Pick a digit, and look for a box with only one cell left for it. If you are stuck, "
             "press Hint.")});
}

void Course::returnToGame()
{
    dialog_->close();
    app_.window.activateWindow();
}

} // namespace nonet
