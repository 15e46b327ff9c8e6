#pragma once

#include "core/store/backlog.h"
#include "core/store/backup.h"
#include "core/store/file_stamp.h"
#include "core/store/game_database.h"
#include "core/store/game_lock.h"
#include "core/store/salvage/salvage.h"

#include <QDeadlineTimer>
#include <QDir>

#include <functional>

namespace nonet {

/// The data folder, and what to do when it lets us down: it opens the database when needed, notices
/// when it has gone, salvages a damaged one, and writes the backlog as soon as it can. It blocks,
/// and belongs to one thread.
class Vault {
public:
    struct Listener {
        /// Why games are not being stored, or nothing once they are again.
        std::function<void(std::optional<StoreError>)> onStoring;
        /// A damaged database has been moved to this path, and its sound games are in a new one.
        std::function<void(QString, Salvage)> onSalvaged;
        /// The database was deleted, or replaced by one without the game on the table.
        std::function<void()> onVanished;
    };

    Vault(const QString& folder, Backlog& backlog, Listener listener);

    /// One game and one draft are open at a time.
    enum class Place : std::uint8_t { Table, Editor };

    /// The game or draft of this id is open, and has been added to the backlog.
    void save(const QString& id, Place place);
    /// Loads a game to play it, or a draft to edit it. An id that is empty, unknown or of the other
    /// kind gives nothing. Call renewLocks() next.
    Result<std::optional<StoredGame>, StoreError> take(const QString& id, Place place);
    /// Locks the game and the draft that are open, which waits for the disk.
    void renewLocks();
    /// What cannot be written waits with the backlog.
    void note(const ProgressEntries& entries);
    /// With the entries that are waiting.
    ProgressEntries progress(const QString& kind);
    /// Sees that the database and the lock are still there, and writes what is waiting.
    void tend();

    /// What `work` returns, or its type's empty value if the database cannot be used.
    template <class Work>
    auto query(Work work)
    {
        std::invoke_result_t<Work, GameDatabase&> result{};
        if (const auto error = attempt([&](GameDatabase& database) { result = work(database); }))
            report(error);
        return result;
    }

    /// Runs `work` after all that is waiting has been written. It fails if that cannot be.
    std::optional<StoreError> change(const std::function<void(GameDatabase&)>& work);
    std::optional<StoreError> remove(const QStringList& ids);
    Result<Holdings, StoreError> holdings();
    /// Sets a damaged database aside, and puts one with its sound games in its place.
    bool repair();

    bool isPlayedHere(const QString& id) const { return id == lock_.id() || id == draftLock_.id(); }
    bool isPlayedElsewhere(const QString& id) const
    {
        return (id == draftLock_.id() ? draftLock_ : lock_).isHeldElsewhere(id);
    }

    QString databasePath() const { return folder_.filePath(QStringLiteral("games.sqlite")); }

private:
    std::optional<StoreError> attempt(const std::function<void(GameDatabase&)>& work);
    GameLock& lockOf(Place place) { return place == Place::Table ? lock_ : draftLock_; }
    void open();
    void closeIfDisturbed();
    void compareStoredGame();
    void writeBacklog(GameDatabase& database);
    std::optional<QString> swapIn(const QString& path) const;
    void report(const std::optional<StoreError>& error);

    QDir folder_;
    Backlog& backlog_;
    ProgressEntries unwrittenProgress_;
    Listener listener_;
    GameLock lock_;
    GameLock draftLock_;
    std::optional<GameDatabase> database_;
    /// Of the open database, as we left it.
    FileStamp stamp_;
    /// Why the database is open for reading only.
    std::optional<StoreError> readOnlyCause_;
    std::optional<StoreError::Cause> reported_;
    /// The game on the table, as the database last gave or took it.
    std::shared_ptr<const StoredGame> stored_;
    /// The database's copy of that game, if someone else has since put other moves into it.
    std::optional<StoredGame> rival_;
    /// A salvage is long work, and one that failed is not tried again at every move.
    QDeadlineTimer nextRepair_{0};
    bool isJustRepaired_ = false;
};

} // namespace nonet
