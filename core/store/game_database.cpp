#include "core/store/game_database.h"

#include "core/formats/nonet_file.h"
#include "core/model/fingerprint.h"
#include "core/store/game_rows.h"
#include "core/store/journal.h"
#include "core/store/kinship.h"
#include "core/store/outcome.h"
#include "core/store/progress_rows.h"
#include "core/store/schema.h"

#include <QStorageInfo>
#include <QUuid>

namespace nonet {
namespace {

constexpr Milliseconds timeToReinstate = std::chrono::days(1);

// In KiB. A move touches a few pages, and a large library fits no cache that is worth its memory.
constexpr int usualCache = 256;
constexpr int cacheForMerging = 2000;

void setCache(const Sqlite& sqlite, int kibibytes)
{
    sqlite.run(QString("PRAGMA cache_size = -%1").arg(kibibytes));
}

/// Makes a game's rows in `table`, which are `known`, into `parts`.
template <class Part>
void saveParts(const Sqlite& sqlite, const QString& table, const StoredGame& game,
               const std::vector<Part>& parts, QByteArray (*write)(const Shape&, const Part&),
               std::vector<Part>& known)
{
    known.erase(std::ranges::mismatch(known, parts).in1, known.end());
    sqlite.run(QString("DELETE FROM %1 WHERE game = ? AND number >= ?").arg(table),
               {game.id, qint64(known.size())});
    for (auto number = qint64(known.size()); number < std::ssize(parts); ++number) {
        const QByteArray text = write(*game.record.puzzle.shape, parts[number]);
        sqlite.run(QString("INSERT INTO %1 VALUES (?, ?, ?)").arg(table),
                   {game.id, number, QString::fromUtf8(text)});
        known.push_back(parts[number]);
    }
}

} // namespace

GameDatabase::GameDatabase(const QString& path, Sqlite::Access access) : sqlite_(path, access)
{
    if (access == Sqlite::Access::ReadWrite)
        openForWriting(sqlite_, journalFor(QStorageInfo(path).fileSystemType()));
    else
        migrateInMemory(sqlite_);
    setCache(sqlite_, usualCache);
}

void GameDatabase::save(const StoredGame& game)
{
    // Nothing is known until the transaction has gone through.
    if (std::exchange(knownId_, {}) != game.id) {
        knownMoves_.clear();
        knownDetours_.clear();
    }
    sqlite_.inTransaction([&] {
        // Later than every other game, even if the system's clock has been set back.
        saveRow(game,
                std::max(QDateTime::currentMSecsSinceEpoch(),
                         sqlite_.value("SELECT max(played_at) FROM games").toLongLong() + 1));
        saveOutcome(game);
        saveParts(sqlite_, "moves", game, game.record.moves, writeNonetMove, knownMoves_);
        saveParts(sqlite_, "detours", game, game.record.detours, writeNonetDetour, knownDetours_);
    });
    knownId_ = game.id;
}

void GameDatabase::saveBeside(StoredGame game)
{
    // Copies of one game were begun together, and so are not taken for repeats of its puzzle.
    const QVariant begunAt = sqlite_.value("SELECT begun_at FROM games WHERE id = ?", {game.id});
    const QStringList copies =
        sqlite_.texts("SELECT id FROM games WHERE fingerprint = ? AND begun_at = ? AND id != ?",
                      {static_cast<qint64>(fingerprintOf(game.record.puzzle)), begunAt, game.id});
    const auto behind = std::ranges::find_if(copies, [&](const QString& id) {
        const std::optional<StoredGame> copy = peek(id);
        return copy && continues(game.record, copy->record);
    });
    game.id = behind == copies.end() ? QUuid::createUuid().toString(QUuid::WithoutBraces) : *behind;
    save(game);
    sqlite_.run("UPDATE games SET begun_at = coalesce(?, begun_at) WHERE id = ?",
                {begunAt, game.id});
}

void GameDatabase::saveRow(const StoredGame& game, qint64 now) const
{
    const Record& record = game.record;
    sqlite_.run(R"(
        INSERT INTO games (id, puzzle, fingerprint, level, rules_key, origin, file_path,
                           begun_at, played_at, finished_at, elapsed, assists, filled,
                           move_count, undone, detour_count, checkpoints)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
        ON CONFLICT (id) DO UPDATE SET
            puzzle = excluded.puzzle, level = excluded.level, origin = excluded.origin,
            fingerprint = excluded.fingerprint, rules_key = excluded.rules_key,
            file_path = excluded.file_path, played_at = excluded.played_at,
            finished_at = iif(excluded.finished_at IS NULL, NULL,
                              coalesce(finished_at, excluded.finished_at)),
            elapsed = excluded.elapsed, assists = excluded.assists, filled = excluded.filled,
            move_count = excluded.move_count, undone = excluded.undone,
            detour_count = excluded.detour_count, checkpoints = excluded.checkpoints,
            deleted_at = NULL)",
                {game.id, puzzleColumnOf(game), static_cast<qint64>(fingerprintOf(record.puzzle)),
                 levelColumnOf(record.details), rulesKeyOf(*record.puzzle.shape),
                 static_cast<int>(game.origin), game.filePath, now, now,
                 game.finished ? QVariant(now) : QVariant(), qint64(record.elapsed.count()),
                 record.assists, game.filled, qint64(record.moves.size()), record.undone,
                 qint64(record.detours.size()), checkpointsColumnOf(record)});
}

/// The first finish stands, whatever is undone or asked for afterwards.
void GameDatabase::saveOutcome(const StoredGame& game) const
{
    if (!game.finished) {
        sqlite_.run("UPDATE games SET outcome = NULL WHERE id = ? AND outcome = ?",
                    {game.id, static_cast<int>(GameOutcome::SolvedForYou)});
        return;
    }
    // Copies that a restore has made of one game were begun together, and are no repeats.
    const QVariant repeat = sqlite_.value(R"(
        SELECT 1 FROM games AS this JOIN games AS other USING (fingerprint)
        WHERE this.id = ? AND other.begun_at != this.begun_at
          AND other.move_count + other.assists > 0 AND other.origin != ?)",
                                          {game.id, static_cast<int>(GameOrigin::TestPlay)});
    if (const std::optional<GameOutcome> outcome = outcomeOf(game, repeat.toBool())) {
        sqlite_.run("UPDATE games SET outcome = ?, outcome_at = ?, outcome_time = elapsed "
                    "WHERE id = ? AND outcome IS NULL",
                    {static_cast<int>(*outcome), QDateTime::currentMSecsSinceEpoch(), game.id});
    }
}

std::optional<StoredGame> GameDatabase::load(const QString& id)
{
    if (!sqlite_.value("SELECT 1 FROM games WHERE id = ? AND deleted_at IS NULL", {id}).toBool())
        return std::nullopt;
    std::optional<StoredGame> game = readGame(sqlite_, id);
    if (!game)
        throw StoreError{StoreError::Cause::BadGame};
    knownId_ = id;
    knownMoves_ = game->record.moves;
    knownDetours_ = game->record.detours;
    return game;
}

std::optional<StoredGame> GameDatabase::peek(const QString& id) const
{
    return readGame(sqlite_, id);
}

bool GameDatabase::has(const QString& id) const
{
    return sqlite_.value("SELECT 1 FROM games WHERE id = ?", {id}).toBool();
}

void GameDatabase::note(const ProgressEntries& entries) const
{
    if (!entries.empty())
        sqlite_.inTransaction([&] { writeProgress(sqlite_, entries); });
}

void GameDatabase::emptyLog() const { nonet::emptyLog(sqlite_); }

void GameDatabase::remove(const QStringList& ids)
{
    knownId_.clear();
    const qint64 now = QDateTime::currentMSecsSinceEpoch();
    sqlite_.inTransaction([&] {
        sqlite_.run(
            "DELETE FROM games WHERE deleted_at < ? OR origin = ?",
            {qint64(now - timeToReinstate.count()), static_cast<int>(GameOrigin::TestPlay)});
        dropOrphanedProgress(sqlite_);
        for (const QString& id : ids)
            sqlite_.run("UPDATE games SET deleted_at = ? WHERE id = ?", {now, id});
    });
}

QStringList GameDatabase::reinstate(const QStringList& ids)
{
    QStringList found;
    sqlite_.inTransaction([&] {
        for (const QString& id : ids) {
            if (sqlite_.run("UPDATE games SET deleted_at = NULL WHERE id = ?", {id})
                    .numRowsAffected()
                > 0)
                found.append(id);
        }
    });
    return found;
}

Restored GameDatabase::merge(const QString& backupPath, const IsPlayed& isPlayed)
{
    knownId_.clear();
    setCache(sqlite_, cacheForMerging);
    Restored restored = mergeBackup(sqlite_, backupPath, isPlayed);
    setCache(sqlite_, usualCache);
    return restored;
}

} // namespace nonet
