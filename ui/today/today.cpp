#include "ui/today/today.h"

#include "core/explain/board_words.h"
#include "core/explain/names.h"
#include "core/explain/rule_set_words.h"
#include "ui/desk/card_host.h"
#include "ui/desk/document.h"
#include "ui/desk/game_session.h"
#include "ui/dialogs/game_choice.h"
#include "ui/jobs/when_ready.h"
#include "ui/today/today_page.h"

#include <QStackedWidget>

namespace nonet {
namespace {

constexpr auto onceAndQueued = Qt::ConnectionType(Qt::QueuedConnection | Qt::SingleShotConnection);

GameSummary summaryOfTable(const Document& document)
{
    const Game& game = document.game();
    return {.id = document.id(),
            .puzzle = game.puzzle(),
            .details = game.record().details,
            .values = game.values(),
            .elapsed = document.elapsed()};
}

QString captionOf(const GameChoice& choice)
{
    const QString demand = choice.demand();
    QStringList facts{demand.isEmpty() ? nameOf(choice.level) : demand};
    for (const QString& id : QString::fromStdString(idOf(choice.variant)).split(u'+'))
        facts << nameOf(*variantFromId(id.toStdString()));
    facts << QStringLiteral("%1×%1").arg(choice.size);
    return facts.join(QStringLiteral(" · "));
}

} // namespace

Today::Today(const WindowContext& app, QStackedWidget& stage)
    : app_(app), stage_(stage), board_(*stage.currentWidget())
{
    connect(&app.document, &Document::boardChanged, this, &Today::leave);
    connect(&app.document, &Document::pausedChanged, this, [this] {
        if (!app_.document.isPaused())
            leave();
    });
    connect(&app.cards, &CardHost::changed, this, [this] {
        if (app_.cards.card() && !app_.cards.isShowing(patient_))
            leave();
    });
    // A game that was asked for comes by boardChanged(), unless it is on the table already.
    departure_.setSingleShot(true);
    departure_.setInterval(std::chrono::milliseconds(200));
    connect(&app.session, &GameSession::superseded, &departure_, qOverload<>(&QTimer::start));
    connect(&departure_, &QTimer::timeout, this, &Today::leave);

    connect(&app.session, &GameSession::troubleChanged, this, &Today::present);
    connect(&app.store, &GameStore::progressChanged, this, [this](const QString& kind) {
        if (kind.isEmpty())
            reload();
    });
    dayWatch_.setInterval(std::chrono::seconds(5));
    connect(&dayWatch_, &QTimer::timeout, this, [this] {
        if (plan_.today != QDate::currentDate())
            enquire();
    });
}

void Today::show()
{
    if (!page_)
        makePage();
    departure_.stop();
    if (!std::exchange(isShowing_, true)) {
        hasPaused_ = !app_.document.isPaused();
        app_.document.setPaused(true);
        page_->rewind();
        present();
        stage_.setCurrentWidget(page_);
        stage_.setFocusProxy(page_);
        page_->setFocus();
        dayWatch_.start();
    }
    // A launch has its picture first, however many games there are to go through.
    if (app_.window.isVisible())
        enquire();
    else
        connect(page_, &TodayPage::painted, this, &Today::enquire, onceAndQueued);
}

void Today::enquire()
{
    emit studiesWanted();
    reload();
}

void Today::leave()
{
    if (!std::exchange(isShowing_, false))
        return;
    dayWatch_.stop();
    stage_.setCurrentWidget(&board_);
    stage_.setFocusProxy(&board_);
    board_.setFocus();
    if (hasPaused_)
        app_.document.setPaused(false);
}

void Today::setStudies(Studies studies)
{
    plan_.studies = std::move(studies);
    present();
}

void Today::makePage()
{
    page_ = new TodayPage(&stage_);
    stage_.addWidget(page_);
    connect(page_, &TodayPage::closeRequested, this, &Today::leave);
    connect(page_, &TodayPage::resumeRequested, this, [this](const QString& id) {
        app_.session.resume(id);
        if (id == app_.document.id()) {
            hasPaused_ = true;
            leave();
        }
    });
    emit pageMade(*page_);
}

void Today::reload()
{
    if (!isShowing_)
        return;
    whenReady(app_.store.daybook(), *this, [this, reload = ++lastReload_](Daybook book) {
        if (reload == lastReload_)
            take(std::move(book));
    });
}

void Today::take(Daybook book)
{
    std::vector<UnfiledGame> unfiled = std::exchange(book.unfiled, {});
    plan_.book = std::move(book);
    present();

    std::erase_if(unfiled,
                  [this](const UnfiledGame& game) { return examined_.contains(game.fingerprint); });
    if (unfiled.empty())
        return;
    recognition_.start(
        [unfiled](const Job::Context& context) {
            return recogniseDailies(unfiled, context.stop());
        },
        [this, unfiled](ProgressEntries found) {
            for (const UnfiledGame& game : unfiled)
                examined_.insert(game.fingerprint);
            if (!found.empty()) {
                app_.store.noteAll(std::move(found));
                reload();
            }
        });
}

void Today::present()
{
    if (!isShowing_)
        return;
    const Document& document = app_.document;
    plan_.today = QDate::currentDate();
    plan_.trouble = app_.session.trouble();
    plan_.nextGame = captionOf(GameChoice::rememberedIn(app_.settings));
    plan_.unfinished = plan_.book ? plan_.book->unfinished : std::nullopt;
    if (!document.isFinished() && app_.session.origin() != GameOrigin::TestPlay)
        plan_.unfinished = summaryOfTable(document);
    else if (plan_.unfinished && plan_.unfinished->id == document.id())
        plan_.unfinished.reset();
    page_->present(plan_);
}

} // namespace nonet
