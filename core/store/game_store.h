#pragma once

#include "core/store/progress_entry.h"
#include "core/store/reports.h"
#include "core/store/statistics.h"

#include <QFuture>
#include <QObject>
#include <QSet>

#include <chrono>
#include <functional>
#include <memory>
#include <mutex>
#include <stop_token>
#include <variant>

namespace nonet {

class Backlog;
class Vault;
class Worker;
struct Daybook;
struct Salvage;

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

    /// What cannot be written is kept in memory, and tried again every second.
    void save(StoredGame game);
    /// The games that have moves which are on no disk, after one more try to store them. This call
    /// alone waits, for `patience` at most.
    std::vector<StoredGame> unstored(std::chrono::milliseconds patience = {});
    /// The game is in a file as it stands here, so it is not among the unstored().
    void markSaved(const QString& id, const Record& record);
    /// Finishes once every earlier call has been carried out.
    QFuture<std::monostate> caughtUp();

    QFuture<Loaded> load(const QString& id);
    QFuture<Loaded> loadLast();
    QFuture<Loaded> loadLastWith(const Puzzle& puzzle);
    /// The three above give no draft, and this gives nothing else.
    QFuture<Loaded> loadDraft(const QString& id);
    /// The fingerprintOf() every puzzle that the player has finished.
    QFuture<QSet<quint64>> finishedPuzzles();

    QFuture<GameListing> list(const GameFilter& filter);
    /// One for each id, in their order.
    QFuture<std::vector<GameSummary>> summaries(const QStringList& ids);
    /// To look at, not to play. Damaged games are left out.
    QFuture<std::vector<Record>> records(const QStringList& ids);
    QFuture<Statistics> statistics();
    QFuture<std::vector<Finish>> finishes();
    QFuture<Daybook> daybook();
    /// Those with a level and a move that did not come finished, the last played first.
    QFuture<std::vector<RecentGame>> recent(int most);

    /// Each takes the place of its namesake. What cannot be written waits in memory, as a game
    /// does.
    void note(ProgressEntry entry);
    void noteAll(ProgressEntries entries);
    /// Oldest first.
    QFuture<ProgressEntries> progress(const QString& kind);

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
    /// The database was damaged, deleted or replaced, and games now go to another.
    void startedAfresh(const QString& message);
    /// The kind is empty if any may have changed, as after a restore or a deletion.
    void progressChanged(const QString& kind);

protected:
    void customEvent(QEvent* event) override;

private:
    template <class Work>
    auto enqueue(Work work);
    template <class Work>
    auto query(Work work);
    void say(void (GameStore::*signal)(const QString&), const QString& message);
    Loaded take(const QString& id);
    BackedUp writeBackupTo(const QString& path);
    static QString describe(const QString& aside, const Salvage& salvage);
    QString describe(const StoreError& error) const;
    QString describeChange(const StoreError& error) const;

    QString folder_;
    std::mutex mutex_;
    /// Signals from the store's thread, to be emitted on this object's.
    std::vector<std::function<void()>> unsaid_;
    std::unique_ptr<Backlog> backlog_;
    std::unique_ptr<Vault> vault_;
    std::unique_ptr<Worker> thread_;
    std::unique_ptr<Worker> errands_;
};

} // namespace nonet
