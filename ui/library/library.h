#pragma once

#include "core/play/record.h"
#include "ui/library/archivist.h"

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
    Library(const Desk& desk, Exchange& exchange);
    ~Library() override;

    void addActions(QMenu& menu);

signals:
    void reviewRequested(const nonet::Record& record);

private:
    void showGames();
    void refresh();

    Desk desk_;
    Exchange& exchange_;
    Archivist archivist_;
    /// Kept while hidden, with its filters, its place, and the deletions that can be undone.
    QPointer<GamesDialog> games_;
    QPointer<QDialog> statistics_;
};

} // namespace nonet
