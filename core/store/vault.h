#pragma once

#include "core/store/backup.h"
#include "core/store/game_database.h"

#include <QDir>
#include <QLockFile>

#include <functional>

namespace nonet {

/// The data folder, and what to do when it lets us down: it opens the database when needed, sets a
/// damaged one aside, keeps what could not be written for the next try, and stops two running
/// copies from playing one game. It blocks, and belongs to one thread.
class Vault {
public:
    struct Listener {
        /// Why games are not being stored, or nothing once they are again.
        std::function<void(std::optional<StoreError>)> onStoring;
        /// A damaged database now has this path.
        std::function<void(QString)> onSetAside;
    };

    Vault(const QString& folder, Listener listener);

    void save(StoredGame game);
    /// Loads a game to play it. An id that is empty or unknown gives nothing.
    Result<std::optional<StoredGame>, StoreError> take(const QString& id);
    /// Tries again to write what is waiting.
    void flush();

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
    Result<Holdings, StoreError> holdings();

    bool isPlayedHere(const QString& id) const { return id == claimedId_; }
    bool isPlayedElsewhere(const QString& id) const;

    QString databasePath() const { return folder_.filePath(QStringLiteral("games.sqlite")); }

private:
    std::optional<StoreError> attempt(const std::function<void(GameDatabase&)>& work);
    void open();
    bool setAside();
    /// Makes it the game that is played here, unless its lock is null.
    void claim(const QString& id, std::unique_ptr<QLockFile> taken);
    /// Null if another running copy holds the lock.
    std::unique_ptr<QLockFile> lock(const QString& id) const;
    QString lockPath(const QString& id) const;
    void report(const std::optional<StoreError>& error);

    QDir folder_;
    Listener listener_;
    std::optional<GameDatabase> database_;
    /// Why the database is open for reading only.
    std::optional<StoreError> readOnlyCause_;
    std::optional<StoreError::Cause> reported_;
    std::vector<StoredGame> waiting_;
    QString claimedId_;
    std::unique_ptr<QLockFile> claim_;
};

} // namespace nonet
