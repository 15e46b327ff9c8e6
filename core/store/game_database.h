#pragma once

#include "core/store/daybook.h"
#include "core/store/game_catalogue.h"
#include "core/store/merge.h"

namespace nonet {

/// The tables of games, moves, detours and progress. It blocks, belongs to one thread, and throws
/// StoreError.
class GameDatabase {
public:
    GameDatabase(const QString& path, Sqlite::Access access);

    /// Writes only the moves and detours that differ from what this connection last read or wrote.
    void save(const StoredGame& game);
    /// Stores a copy under a new id, or over an earlier copy from which it has played on.
    void saveBeside(StoredGame game);
    std::optional<StoredGame> load(const QString& id);
    /// Empty if the game is damaged, or is not there. A deleted game is.
    std::optional<StoredGame> peek(const QString& id) const;
    bool has(const QString& id) const;
    void note(const ProgressEntries& entries) const;
    /// See emptyLog() in journal.h.
    void emptyLog() const;

    /// Marks the games as deleted, and erases those that were marked over a day ago, with any
    /// test games that an older Nonet stored.
    void remove(const QStringList& ids);
    /// Returns those that were still there.
    QStringList reinstate(const QStringList& ids);
    Restored merge(const QString& backupPath, const IsPlayed& isPlayed);

    GameCatalogue catalogue() const { return GameCatalogue(sqlite_); }
    Daybook daybook(const QDateTime& now) const { return readDaybook(sqlite_, now); }

private:
    void saveRow(const StoredGame& game, qint64 now) const;
    void saveOutcome(const StoredGame& game) const;

    Sqlite sqlite_;
    QString knownId_;
    std::vector<TimedMove> knownMoves_;
    std::vector<Detour> knownDetours_;
};

} // namespace nonet
