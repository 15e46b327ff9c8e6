#pragma once

#include "core/play/record.h"
#include "ui/library/archivist.h"
#include "ui/library/games/deletion.h"

#include <QPointer>

class QDialog;
class QMenu;

namespace nonet {

class Exchange;
class GamesDialog;

/// The player's games: their list, their statistics and their backup.
class Library : public QObject {
    Q_OBJECT

public:
    Library(const WindowContext& app, Exchange& exchange);
    ~Library() override;

    void addActions(QMenu& menu);
    Deletions& deletions() { return deletions_; }

signals:
    void reviewRequested(const nonet::Record& record);

private:
    void showGames();
    void refresh();

    WindowContext app_;
    Exchange& exchange_;
    Archivist archivist_;
    Deletions deletions_;
    /// Kept while hidden, with its filters and its place.
    QPointer<GamesDialog> games_;
    QPointer<QDialog> statistics_;
};

} // namespace nonet
