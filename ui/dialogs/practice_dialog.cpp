#include "ui/dialogs/practice_dialog.h"

#include "core/explain/hints/practice_words.h"
#include "ui/desk/card_view.h"
#include "ui/desk/close_button.h"
#include "ui/desk/controls.h"
#include "ui/desk/game_board.h"
#include "ui/desk/keypad.h"
#include "ui/desk/settings.h"
#include "ui/desk/walkthrough.h"
#include "ui/dialogs/technique_list.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QPushButton>
#include <QRandomGenerator>

namespace nonet {

PracticeDialog::PracticeDialog(const Settings& settings, QWidget* parent)
    : QDialog(parent), settings_(settings), list_(new TechniqueList),
      board_(new GameBoard(document_, cards_, settings))
{
    setWindowTitle(tr("Practice"));
    document_.setAway(true);
    auto* keypad = new Keypad(document_, board_->pen(), settings);
    keypad->setFixedHeight(keypad->heightForKeys(Keypad::Form::Upright, scaled(44)));
    auto* card = new CardView;
    card->setObjectName("card");
    card->setMinimumHeight(scaled(220));
    auto* side = new QVBoxLayout;
    side->setSpacing(12);
    side->addWidget(keypad);
    side->addWidget(card, 1);
    side->addWidget(makeCloseButton(*this), 0, Qt::AlignRight);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(18, 18, 18, 18);
    layout->setSpacing(20);
    layout->addWidget(list_);
    layout->addWidget(board_, 9);
    layout->addLayout(side, 5);
    fitToScreen(*this, {1130, 596});

    connect(&cards_, &CardHost::changed, this,
            [this, card] { card->setCard(cards_.card().value_or(Card())); });
    connect(card, &CardView::pointedAt, board_, &BoardView::light);
    connect(&cards_, &CardHost::closed, this, [this](const QObject* owner) {
        if (owner != &job_ || !std::exchange(isWaiting_, false))
            return;
        job_.cancel();
        say({.title = nameOf(technique_), .primary = nextAction()});
    });
    // Queued: the verdict may take the move back, and the views must have seen it first.
    connect(&document_, &Document::boardChanged, this, &PracticeDialog::judge,
            Qt::QueuedConnection);
    connect(list_, &TechniqueList::chosen, this, [this](Technique technique) {
        technique_ = technique;
        solved_ = 0;
        job_.cancel();
        next_.reset();
        advance();
    });
}

void PracticeDialog::choose(Technique technique)
{
    list_->choose(technique);
    board_->setFocus();
}

void PracticeDialog::keyPressEvent(QKeyEvent* event)
{
    const bool asksForMore = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter
        || event->keyCombination() == (Qt::CTRL | Qt::Key_H);
    if (asksForMore && cards_.card())
        CardHost::run(cards_.card()->primary);
    else
        QDialog::keyPressEvent(event);
}

void PracticeDialog::prepareNext()
{
    const auto work = [technique = technique_, seed = QRandomGenerator::global()->generate64()](
                          const Job::Context& context) {
        return makeExercise(technique, seed, context.stop());
    };
    job_.start(work, [this](Result<Exercise, Refusal> exercise) {
        next_ = std::move(exercise);
        if (isWaiting_)
            advance();
    });
}

void PracticeDialog::advance()
{
    isJudging_ = false;
    isWaiting_ = !next_;
    if (isWaiting_) {
        if (!job_.isRunning())
            prepareNext();
        cards_.showBusy(Card::saying(Card::Kind::Busy, nameOf(technique_),
                                     {tr("Looking for a position that needs this technique.")}),
                        &job_);
        return;
    }
    cards_.close(&job_);
    if (const auto found = *std::exchange(next_, std::nullopt)) {
        exercise_ = *found;
        setUp();
        prepareNext();
    } else {
        Card card = Card::saying(
            Card::Kind::Warning, nameOf(technique_),
            {tr("This technique is rare, and the search found no position this time.")});
        card.primary = nextAction();
        say(std::move(card));
    }
}

void PracticeDialog::setUp()
{
    const Position& position = exercise_->position;
    document_.replace({.record = {.puzzle = position.puzzle(), .moves = {{importOf(position)}}}});
    document_.setLayer(exercise_->steps.front().placed.empty() ? Layer::Centre : Layer::Value);
    ask();
}

void PracticeDialog::ask(const QString& remark)
{
    isJudging_ = true;
    Card card = Card::saying(Card::Kind::Plain, nameOf(technique_),
                             {summaryOf(technique_), PracticeWords::task(*exercise_)});
    if (!remark.isEmpty()) {
        card.kind = Card::Kind::Warning;
        card.paragraphs.insert(card.paragraphs.begin(), {Sentence::plain(remark)});
    }
    card.primary = Card::Action{tr("Show me"), [this] { explainStep(0); }};
    card.links = {{tr("Another position"), [this] { advance(); }}};
    say(std::move(card));
}

void PracticeDialog::judge()
{
    const Game& game = document_.game();
    // The first move is the one that set the position up.
    if (!isJudging_ || game.movesPlayed() < 2)
        return;
    const std::optional<Judgement> judgement =
        judgeMove(*exercise_, game.record().moves[game.movesPlayed() - 1].move);
    if (!judgement)
        return;
    const QString verdict = PracticeWords::verdict(judgement->verdict);
    if (judgement->verdict != Judgement::Verdict::Follows) {
        document_.undo(game.movesPlayed() - 1);
        ask(verdict);
        return;
    }
    isJudging_ = false;
    ++solved_;
    Card card = Card::saying(Card::Kind::Success, tr("Right"), {verdict});
    card.primary = nextAction();
    card.links = {{tr("Show why"), [this, step = judgement->step] { explainStep(step); }}};
    say(std::move(card));
}

void PracticeDialog::explainStep(std::size_t step)
{
    isJudging_ = false;
    document_.undo(document_.game().movesPlayed() - 1);
    walk_ = std::make_shared<Walk>(
        slidesOf(exercise_->steps[step], exercise_->position, settings_.preferences().notation()));
    showSlide();
}

void PracticeDialog::showSlide()
{
    Card card = cardOf(walk_, [this] { showSlide(); });
    if (walk_->atEnd())
        card.primary = nextAction();
    say(std::move(card));
}

void PracticeDialog::say(Card card)
{
    card.outlivesMoves = true;
    if (solved_ > 0)
        card.corner = tr("%n right", nullptr, solved_);
    card.aside =
        Card::Action{tr("Learn this technique"), [this] { emit lessonRequested(technique_); }};
    cards_.show(std::move(card));
}

Card::Action PracticeDialog::nextAction()
{
    return {tr("Next position"), [this] { advance(); }};
}

} // namespace nonet
