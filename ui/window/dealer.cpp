#include "ui/window/dealer.h"

#include "core/explain/hints/short_hints.h"
#include "core/explain/refusal.h"
#include "core/explain/rules_lesson.h"
#include "ui/desk/card_host.h"
#include "ui/desk/game_session.h"
#include "ui/dialogs/new_game_dialog.h"
#include "ui/dialogs/rules_dialog.h"

#include <QLocale>
#include <QRandomGenerator>

namespace nonet {

Dealer::Dealer(const WindowContext& app) : app_(app)
{
    // Once the window is up, and has the processor to spare.
    QTimer::singleShot(std::chrono::milliseconds(500), this, [this] {
        if (!choice_)
            prepare(GameChoice::rememberedIn(app_.settings));
    });
    connect(&app.cards, &CardHost::closed, this, [this](const QObject* owner) {
        if (owner == awaited_)
            std::exchange(awaited_, nullptr)->cancel();
    });
    connect(&app.session, &GameSession::superseded, this, [this] {
        if (Job* job = std::exchange(awaited_, nullptr)) {
            job->cancel();
            app_.cards.close(job);
        }
    });
}

void Dealer::askForNewGame()
{
    auto* dialog = new NewGameDialog(GameChoice::rememberedIn(app_.settings), &app_.window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &NewGameDialog::choiceChanged, this, [this, dialog] {
        app_.cards.close(&nextJob_);
        prepare(dialog->choice());
    });
    connect(dialog, &QDialog::accepted, this, [this, dialog] { choose(dialog->choice()); });
    connect(dialog, &QDialog::rejected, this,
            [this] { prepare(GameChoice::rememberedIn(app_.settings)); });
    connect(dialog, &NewGameDialog::lessonRequested, this, &Dealer::teach);
    dialog->open();
}

void Dealer::teach(Variant variant)
{
    auto* dialog = new RulesDialog(variant, &app_.window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        deal(GameChoice{dialog->variant(), lessonSize, Level::Easy}.nearestPossible());
    });
    dialog->open();
}

void Dealer::dealNext() { deal(GameChoice::rememberedIn(app_.settings)); }

void Dealer::choose(const GameChoice& choice)
{
    choice.rememberIn(app_.settings);
    deal(choice);
}

void Dealer::dealDaily(Daily daily)
{
    app_.session.supersede();
    const auto make = [daily](const Job::Context& context) {
        return generate(daily, context.stop());
    };
    dailyJob_.start(make, [this, daily](Outcome outcome) {
        awaited_ = nullptr;
        app_.cards.close(&dailyJob_);
        const Request request = requestOf(daily);
        if (!outcome) {
            refuse(outcome.error(), request);
            return;
        }
        const QString title =
            tr("Puzzle of the day, %1")
                .arg(QLocale().toString(daily.day, tr("d MMMM yyyy", "a date, in Qt's notation")));
        app_.store.note(filingOf(daily, outcome->puzzle));
        app_.session.openOrResume(
            {std::move(outcome->puzzle), {.title = title.toStdString(), .level = request.level}});
    });
    awaited_ = &dailyJob_;
    showProgress(dailyJob_);
}

void Dealer::prepare(const GameChoice& choice)
{
    if (std::exchange(choice_, choice) == choice && (ready_ || nextJob_.isRunning()))
        return;
    ready_.reset();
    const Request request = choice.request(QRandomGenerator::global()->generate64());
    nextJob_.start(
        [request](const Job::Context& context) {
            // A technique or a rating already says how long the hints will be.
            return request.level ? dealReadably(request, context.stop())
                                 : generate(request, context.stop());
        },
        [this](Outcome outcome) {
            ready_ = std::move(outcome);
            if (awaited_ == &nextJob_)
                handOver();
        });
}

void Dealer::deal(const GameChoice& choice)
{
    // Asking again for the deal that is under way does not begin it anew.
    if (awaited_ == &nextJob_)
        awaited_ = nullptr;
    app_.session.supersede();
    prepare(choice);
    awaited_ = &nextJob_;
    if (ready_)
        handOver();
    else
        showProgress(nextJob_);
}

void Dealer::handOver()
{
    awaited_ = nullptr;
    app_.cards.close(&nextJob_);
    Outcome outcome = *std::exchange(ready_, std::nullopt);
    if (!outcome) {
        refuse(outcome.error(), choice_->request(0));
        return;
    }
    // Without a level it is graded on the table, like a puzzle that is opened.
    app_.session.put(
        {.record = {std::move(outcome->puzzle), {.level = choice_->request(0).level}}});
    prepare(*choice_);
}

void Dealer::showProgress(Job& job)
{
    Card card = Card::saying(Card::Kind::Busy, tr("Making your puzzle"),
                             {tr("You can play on while you wait.")});

    card.outlivesMoves = true;
    app_.cards.showBusy(std::move(card), &job);
}

void Dealer::refuse(const Refusal& refusal, const Request& request)
{
    Card card =
        Card::saying(Card::Kind::Warning, tr("No such puzzle"), {explain(refusal, request)});
    card.outlivesMoves = true;
    card.primary = Card::Action{tr("Choose again"), [this] { askForNewGame(); }};
    app_.cards.show(std::move(card));
}

} // namespace nonet
