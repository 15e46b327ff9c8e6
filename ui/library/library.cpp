#include "ui/library/library.h"

#include "ui/desk/bring_up.h"
#include "ui/desk/document.h"
#include "ui/exchange/exchange.h"
#include "ui/library/games/games_dialog.h"
#include "ui/library/statistics/statistics_dialog.h"

#include <QMenu>

namespace nonet {

Library::Library(const WindowContext& app, Exchange& exchange)
    : app_(app), exchange_(exchange), archivist_(app)
{
    // Queued, so that the session has stored the change first.
    connect(&app.document, &Document::boardChanged, this, &Library::refresh, Qt::QueuedConnection);
    connect(&archivist_, &Archivist::restored, this, &Library::refresh);
}

Library::~Library()
{
    delete games_;
    delete statistics_;
}

void Library::addActions(QMenu& menu)
{
    menu.addAction(tr("&Games…"), Qt::CTRL | Qt::Key_G, this, &Library::showGames);
    menu.addAction(tr("Stat&istics…"), Qt::CTRL | Qt::Key_T, this,
                   [this] { bringUp<StatisticsDialog>(statistics_, app_); });
    menu.addAction(tr("Bac&k Up Games…"), &archivist_, &Archivist::backUp);
    menu.addAction(tr("Restore Ga&mes…"), &archivist_, &Archivist::restore);
}

void Library::showGames()
{
    if (!games_) {
        games_ = new GamesDialog(app_, exchange_, deletions_);
        connect(games_, &GamesDialog::reviewRequested, this, &Library::reviewRequested);
        connect(games_, &GamesDialog::draftRequested, &exchange_.editor(), &Editor::openDraft);
        connect(games_, &GamesDialog::gamesChanged, this, &Library::refresh);
    }
    games_->show();
    games_->raise();
    games_->activateWindow();
}

void Library::refresh()
{
    if (games_ && games_->isVisible())
        games_->reload();
    if (auto* statistics = qobject_cast<StatisticsDialog*>(statistics_))
        statistics->reload();
}

} // namespace nonet
