#pragma once

#include "core/store/reports.h"
#include "core/store/statistics.h"

#include <QFuture>
#include <QObject>
#include <QSet>
#include <QThreadPool>

#include <stop_token>
#include <variant>

namespace nonet {

class Vault;

/// The player's games. Every call returns at once, and is carried out in order on a thread of the
/// store's own, so that no key ever waits for the disk.
class GameStore : public QObject {
    Q_OBJECT

public:
    /// A game to play, or neither that nor a message if there is none.
    struct Loaded {
        std::optional<StoredGame> game;
        /// Why not, as a translated sentence.
        QString message;
    };

    explicit GameStore(const QString& folder, QObject* parent = nullptr);
    /// Waits for what is still to be written.
    ~GameStore() override;

    void save(StoredGame game);
    /// Finishes once every earlier call has been carried out.
    QFuture<std::monostate> caughtUp();

    QFuture<Loaded> load(const QString& id);
    QFuture<Loaded> loadLast();
    QFuture<Loaded> loadLastWith(const Puzzle& puzzle);
    /// The fingerprintOf() every puzzle that the player has finished.
    QFuture<QSet<quint64>> finishedPuzzles();

    QFuture<GameListing> list(const GameFilter& filter);
    /// One for each id, in their order.
    QFuture<std::vector<GameSummary>> summaries(const QStringList& ids);
    /// To look at, not to play. Damaged games are left out.
    QFuture<std::vector<Record>> records(const QStringList& ids);
    QFuture<Statistics> statistics();

    /// For a day, reinstate() can bring them back. Saving a game brings it back too, so take it off
    /// the table first.
    QFuture<Changed> remove(const QStringList& ids);
    QFuture<Changed> reinstate(const QStringList& ids);

    // The long part of these two runs on a second thread, and moves are stored meanwhile.
    QFuture<BackedUp> backUp(const QString& path);
    /// If it is stopped in time, it changes nothing.
    QFuture<Restored> restore(const QString& path, const std::stop_token& stop = {});

signals:
    /// Why games are not being stored, in whole sentences; empty once they are again.
    void troubleChanged(const QString& message);
    /// A damaged database has been set aside.
    void startedAfresh(const QString& message);

private:
    template <class Work>
    auto enqueue(Work work);
    template <class Work>
    auto query(Work work);
    Loaded take(const QString& id);
    QString describe(const StoreError& error) const;
    QString describeChange(const StoreError& error) const;

    QString folder_;
    std::unique_ptr<Vault> vault_;
    QThreadPool thread_;
    QThreadPool errands_;
};

} // namespace nonet
