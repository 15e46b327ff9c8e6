#pragma once

#include "core/store/stored_game.h"

#include <QAbstractListModel>
#include <QCache>
#include <QTimer>

#include <deque>

namespace nonet {

class GameStore;

/// A list of games by their ids. A row is fetched from the store when it is first asked for.
class GamesModel : public QAbstractListModel {
    Q_OBJECT

public:
    explicit GamesModel(GameStore& store);

    /// Rows go on showing what they did until they have been fetched again.
    void setGames(const QStringList& ids, const QString& idOnTable);

    const QStringList& ids() const { return ids_; }
    bool isOnTable(int row) const { return ids_[row] == idOnTable_; }
    /// Null until it has come. The pointer lasts until the event loop runs.
    const GameSummary* summaryAt(int row) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    struct Row {
        GameSummary summary;
        int edition = 0;
    };

    void want(int row) const;
    void fetch();

    GameStore& store_;
    QStringList ids_;
    QString idOnTable_;
    /// Rises whenever the games may have changed.
    int edition_ = 0;
    QCache<QString, Row> rows_{500};
    /// Pages, the first of which is being fetched.
    mutable std::deque<int> wanted_;
    mutable QTimer start_;
};

} // namespace nonet
