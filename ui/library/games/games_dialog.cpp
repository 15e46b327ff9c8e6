#include "ui/library/games/games_dialog.h"

#include "core/store/game_store.h"
#include "ui/desk/close_button.h"
#include "ui/desk/controls.h"
#include "ui/desk/document.h"
#include "ui/desk/game_session.h"
#include "ui/exchange/exchange.h"
#include "ui/jobs/when_ready.h"
#include "ui/library/empty_page.h"
#include "ui/library/games/bin_bar.h"
#include "ui/library/games/filter_bar.h"
#include "ui/library/games/games_view.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QShortcut>
#include <QShowEvent>
#include <QStackedWidget>

namespace nonet {

GamesDialog::GamesDialog(const WindowContext& app, Exchange& exchange, Deletions& deletions)
    : QDialog(&app.window), app_(app), model_(app.store), filter_(new FilterBar),
      view_(new GamesView(model_)), empty_(new EmptyPage), pages_(new QStackedWidget),
      bin_(new BinBar(app, deletions, *this)), count_(makeLabel({}, LabelStyle::Quiet)),
      delete_(makeButton(tr("&Delete"))), export_(makeButton(tr("&Export…"))),
      replay_(makeButton(tr("Re&play"))), review_(makeButton(tr("Re&view"))),
      resume_(makeButton(tr("&Resume"), ButtonStyle::Primary)), exportMenu_(new QMenu(this))
{
    setWindowTitle(tr("Games"));
    count_->setObjectName("count");
    pages_->addWidget(view_);
    pages_->addWidget(empty_);
    auto* head = new QHBoxLayout;
    head->addWidget(makeLabel(windowTitle(), LabelStyle::Heading));
    head->addWidget(count_, 1, Qt::AlignRight);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 14, 16, 14);
    layout->setSpacing(10);
    layout->addLayout(head);
    layout->addWidget(filter_);
    layout->addWidget(pages_, 1);
    layout->addWidget(bin_);
    layout->addLayout(makeFoot());
    fitToScreen(*this, {720, 720});
    showSelection();

    // The exporter speaks in the main window, which this one may cover.
    exchange.addExportActions(*exportMenu_, [this] { return toExport_; });
    connect(exportMenu_, &QMenu::triggered, this, &QDialog::hide);
    connect(filter_, &FilterBar::changed, this, [this] {
        toSelect_.emplace();
        reload();
    });
    connect(empty_, &EmptyPage::remedyChosen, filter_, &FilterBar::clear);
    connect(view_, &GamesView::opened, this, &GamesDialog::resume);
    connect(view_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &GamesDialog::showSelection);
    connect(&model_, &GamesModel::dataChanged, this, &GamesDialog::showSelection);
    connect(bin_, &BinBar::removed, this, &GamesDialog::gamesChanged);
    connect(bin_, &BinBar::reinstated, this, [this](const QStringList& ids) {
        toSelect_ = ids;
        emit gamesChanged();
    });
    new QShortcut(QKeySequence::Delete, this, this, &GamesDialog::remove);
    new QShortcut(QKeySequence::Undo, this, bin_, &BinBar::undo);
}

QLayout* GamesDialog::makeFoot()
{
    QPushButton* close = makeCloseButton(*this);
    resume_->setDefault(true);
    replay_->setToolTip(tr("Play the same puzzle from the start, as a new game."));
    connect(delete_, &QPushButton::clicked, this, &GamesDialog::remove);
    connect(export_, &QPushButton::clicked, this, &GamesDialog::offerExport);
    connect(replay_, &QPushButton::clicked, this, &GamesDialog::replay);
    connect(review_, &QPushButton::clicked, this, &GamesDialog::review);
    connect(resume_, &QPushButton::clicked, this, &GamesDialog::resume);

    auto* foot = new QHBoxLayout;
    for (QPushButton* button : {delete_, export_, replay_, review_})
        foot->addWidget(button);
    foot->addStretch(1);
    foot->addWidget(close);
    foot->addWidget(resume_);
    return foot;
}

void GamesDialog::showEvent(QShowEvent* event)
{
    QDialog::showEvent(event);
    app_.session.storeClock();
    // The game that was chosen last time has since sunk under those played after it.
    if (!event->spontaneous()) {
        view_->clearSelection();
        toSelect_.emplace();
    }
    reload();
    view_->setFocus();
}

void GamesDialog::reload()
{
    whenReady(app_.store.list(filter_->filter()), *this,
              [this, request = ++lastRequest_](const GameListing& listing) {
                  if (request == lastRequest_)
                      showListing(listing);
              });
}

void GamesDialog::showListing(const GameListing& listing)
{
    const bool startsOver = toSelect_ && toSelect_->isEmpty();
    const bool reselects = toSelect_ || listing.ids != model_.ids();
    const QStringList selected = std::exchange(toSelect_, {}).value_or(view_->selectedIds());
    const int row = startsOver ? 0 : view_->currentIndex().row();
    model_.setGames(listing.ids, app_.document.id());
    if (reselects)
        view_->selectIds(selected, row);

    filter_->offer(listing.ruleSets);
    filter_->setEnabled(!listing.ruleSets.empty());
    const bool wasEmpty = pages_->currentWidget() == empty_;
    pages_->setCurrentWidget(listing.ids.isEmpty() ? static_cast<QWidget*>(empty_) : view_);
    if (listing.ids.isEmpty())
        explainEmptiness(listing);
    else if (wasEmpty && !filter_->isAncestorOf(focusWidget()))
        view_->setFocus();
    showSelection();
}

void GamesDialog::explainEmptiness(const GameListing& listing)
{
    if (!listing.ruleSets.empty()) {
        empty_->say(tr("No such games"), tr("None of your games fits these filters."),
                    tr("Show all games"));
    } else if (const QString& trouble = app_.session.trouble(); !trouble.isEmpty()) {
        empty_->say(tr("No games to show"), trouble);
    } else {
        empty_->say(tr("No games yet"),
                    tr("Every game is kept here from its first move, so you can start another and "
                       "come back whenever you like."));
    }
}

void GamesDialog::showSelection()
{
    int selected = 0;
    for (const QItemSelectionRange& range : view_->selectionModel()->selection())
        selected += range.height();
    const int games = model_.rowCount();
    if (selected > 1)
        count_->setText(tr("%L1 of %Ln game(s) selected", nullptr, games).arg(selected));
    else
        count_->setText(games == 0 ? QString() : tr("%Ln game(s)", nullptr, games));

    const GameSummary* game = chosen();
    delete_->setEnabled(selected > 0);
    export_->setEnabled(selected > 1 || game);
    replay_->setEnabled(game);
    review_->setEnabled(game && game->finished);
    resume_->setEnabled(game);
    resume_->setText(game && (game->finished || game->isDraft) ? tr("&Open") : tr("&Resume"));
}

const GameSummary* GamesDialog::chosen() const
{
    const QItemSelection selection = view_->selectionModel()->selection();
    if (selection.size() != 1 || selection.first().height() != 1)
        return nullptr;
    const GameSummary* game = model_.summaryAt(selection.first().top());
    return game && !game->isDamaged() ? game : nullptr;
}

void GamesDialog::resume()
{
    if (const GameSummary* game = chosen()) {
        if (game->isDraft)
            emit draftRequested(game->id);
        else
            app_.session.resume(game->id);
        accept();
    }
}

void GamesDialog::replay()
{
    if (const GameSummary* game = chosen()) {
        app_.session.replay({game->puzzle, game->details});
        accept();
    }
}

void GamesDialog::review()
{
    whenReady(app_.store.records(view_->selectedIds()), *this,
              [this](const std::vector<Record>& records) {
                  if (records.empty())
                      return;
                  accept();
                  emit reviewRequested(records.front());
              });
}

void GamesDialog::offerExport()
{
    app_.session.storeClock();
    whenReady(app_.store.records(view_->selectedIds()), *this, [this](std::vector<Record> found) {
        if (found.empty() || !isVisible())
            return;
        const auto records = std::make_shared<const std::vector<Record>>(std::move(found));
        toExport_ = records->size() == 1
            ? PuzzleSource::of(records->front())
            : PuzzleSource{static_cast<int>(records->size()),
                           [records](int index) { return (*records)[index]; }};
        exportMenu_->popup(export_->mapToGlobal(export_->rect().bottomLeft()));
    });
}

void GamesDialog::remove()
{
    if (const QStringList ids = view_->selectedIds(); !ids.isEmpty()) {
        // Or a second press of the key would delete them again before the list has caught up.
        view_->clearSelection();
        toSelect_ = ids;
        bin_->remove(ids);
    }
}

} // namespace nonet
