#include "core/store/backup.h"

#include "core/formats/atomic_write.h"
#include "core/model/fingerprint.h"
#include "core/store/game_database.h"
#include "core/store/game_rows.h"
#include "core/store/schema.h"

#include <QCoreApplication>
#include <QDir>
#include <QTemporaryDir>

#include <filesystem>

namespace nonet {
namespace {

class BackupWords {
    Q_DECLARE_TR_FUNCTIONS(BackupWords)

public:
    explicit BackupWords(const QString& path) : name_(QDir::toNativeSeparators(path)) {}

    QString isLibrary() const
    {
        return tr("%1 is where Nonet keeps your games. Choose another file.").arg(name_);
    }
    QString unreadable(const QString& why) const
    {
        return tr("%1 could not be read: %2.").arg(name_, why);
    }
    static QString noWorkingCopy(const QString& why)
    {
        return tr("A working copy of the games could not be made in %1 (%2). The disk may be full.")
            .arg(QDir::toNativeSeparators(QDir::tempPath()), why);
    }
    QString refusal(const StoreError& error) const
    {
        switch (error.cause) {
            using enum StoreError::Cause;
        case Foreign:
            return tr("%1 is not a backup of Nonet games.").arg(name_);
        case NewerVersion:
            return tr("%1 was made by a newer version of Nonet. Update Nonet to restore it.")
                .arg(name_);
        case Full:
        case Unwritable:
            return noWorkingCopy(error.detail);
        default:
            return tr("%1 is damaged or incomplete.").arg(name_);
        }
    }

private:
    QString name_;
};

/// Whether the path leads, through whatever links, to the database or to a file of SQLite's by it.
bool isPartOfDatabase(const QString& path, const QString& databasePath)
{
    const auto resolved = [](const QString& name) {
        std::error_code ignored;
        return std::filesystem::weakly_canonical(QFileInfo(name).filesystemAbsoluteFilePath(),
                                                 ignored);
    };
    return std::ranges::any_of(std::array{"", "-wal", "-shm", "-journal"}, [&](const char* suffix) {
        std::error_code ignored;
        const std::filesystem::path own = resolved(databasePath + suffix);
        return resolved(path) == own || std::filesystem::equivalent(resolved(path), own, ignored);
    });
}

void dropUnlisted(const Sqlite& copy)
{
    copy.run(QString("DELETE FROM games WHERE NOT (%1)").arg(isListed));
}

/// Returns the number of games.
int takeSnapshot(const Holdings& holdings, const QString& path)
{
    // One read transaction: it sees the games as they were at one moment, and holds up no move.
    const bool isReadOnly = holdings.access == Sqlite::Access::ReadOnly;
    Sqlite(holdings.databasePath, holdings.access)
        .run(isReadOnly ? "VACUUM disk INTO ?" : "VACUUM INTO ?", {path});
    for (const StoredGame& game : holdings.unwritten)
        GameDatabase(path, Sqlite::Access::ReadWrite).save(game);

    const Sqlite copy(path, Sqlite::Access::ReadWrite);
    migrate(copy);
    copy.run("PRAGMA journal_mode = DELETE");
    copy.run("PRAGMA secure_delete = ON");
    dropUnlisted(copy);
    return copy.value("SELECT count(*) FROM games").toInt();
}

std::optional<WriteError> copyAtomically(QFile& from, const QString& path)
{
    AtomicFile file(path);
    while (!from.atEnd()) {
        const QByteArray block = from.read(1 << 20);
        if (block.isEmpty())
            return WriteError{BackupWords(from.fileName()).unreadable(from.errorString())};
        if (std::optional<WriteError> error = file.write(block))
            return error;
    }
    return file.commit();
}

void requireSoundBackup(const Sqlite& copy)
{
    const int ourTables = copy.value("SELECT count(*) FROM sqlite_master "
                                     "WHERE type = 'table' AND name IN ('games', 'moves')")
                              .toInt();
    if (ourTables != 2 || copy.value("PRAGMA user_version").toInt() == 0
        || !copy.value("SELECT 1 FROM pragma_table_info('games') WHERE name = 'fingerprint'")
                .toBool())
        throw StoreError{StoreError::Cause::Foreign};
    requireKnownSchema(copy);
    // Ours have no code in them that a query could set running.
    if (copy.value("SELECT 1 FROM sqlite_master WHERE type NOT IN ('table', 'index')").toBool())
        throw StoreError{StoreError::Cause::Foreign};
    if (copy.value("PRAGMA integrity_check(1)") != "ok")
        throw StoreError{StoreError::Cause::Damaged};
}

/// Replays every game, and trusts no column that can be worked out. Returns how many it dropped.
int dropDamaged(const Sqlite& copy, const std::stop_token& stop)
{
    int damaged = 0;
    const qint64 now = QDateTime::currentMSecsSinceEpoch();
    for (const QString& id : copy.texts("SELECT id FROM games ORDER BY id")) {
        if (stop.stop_requested())
            break;
        const std::optional<StoredGame> game = id.isEmpty() ? std::nullopt : readGame(copy, id);
        if (!game) {
            copy.run("DELETE FROM games WHERE id = ? OR ifnull(id, '') = ''", {id});
            ++damaged;
            continue;
        }
        const Record& record = game->record;
        copy.run("UPDATE games SET fingerprint = ?, level = ?, rules = ?, "
                 "played_at = min(played_at, ?), "
                 "outcome = iif(outcome_time BETWEEN 0 AND elapsed, outcome, NULL) WHERE id = ?",
                 {static_cast<qint64>(fingerprintOf(record.puzzle)), levelColumnOf(record.details),
                  rulesKeyOf(*record.puzzle.shape), now, id});
    }
    return damaged;
}

} // namespace

BackedUp writeBackup(const Holdings& holdings, const QString& path)
{
    if (isPartOfDatabase(path, holdings.databasePath))
        return {.problem = BackupWords(path).isLibrary()};
    const QTemporaryDir folder;
    if (!folder.isValid())
        return {.problem = BackupWords::noWorkingCopy(folder.errorString())};
    QFile snapshot(folder.filePath("snapshot"));
    int games = 0;
    try {
        games = takeSnapshot(holdings, snapshot.fileName());
    } catch (const StoreError& error) {
        return {.problem = error.cause == StoreError::Cause::Damaged
                    ? BackupWords(holdings.databasePath).refusal(error)
                    : BackupWords::noWorkingCopy(error.detail)};
    }
    if (!snapshot.open(QIODevice::ReadOnly))
        return {.problem = BackupWords::noWorkingCopy(snapshot.errorString())};
    if (const std::optional<WriteError> error = copyAtomically(snapshot, path))
        return {.problem = error->message};
    return {games};
}

Result<CheckedBackup, QString> checkBackup(const QString& path, const QString& databasePath,
                                           const std::stop_token& stop)
{
    const BackupWords words(path);
    if (isPartOfDatabase(path, databasePath))
        return words.isLibrary();
    // A pipe would never open.
    if (const QFileInfo info(path); info.exists() && !info.isFile())
        return words.refusal({StoreError::Cause::Foreign});
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return words.unreadable(file.errorString());
    if (file.peek(15) != "SQLite format 3")
        return words.refusal({StoreError::Cause::Foreign});

    CheckedBackup backup{std::make_shared<QTemporaryDir>()};
    if (!backup.folder->isValid())
        return BackupWords::noWorkingCopy(backup.folder->errorString());
    backup.path = backup.folder->filePath("backup");
    if (const std::optional<WriteError> error = copyAtomically(file, backup.path))
        return error->message;
    // A database copied by hand may have its latest moves in its log.
    if (QFile log(path + "-wal"); QFileInfo(log).isFile() && log.open(QIODevice::ReadOnly)) {
        if (const std::optional<WriteError> error = copyAtomically(log, backup.path + "-wal"))
            return error->message;
    }
    try {
        const Sqlite copy(backup.path, Sqlite::Access::ReadWrite);
        requireSoundBackup(copy);
        migrate(copy);
        copy.inTransaction([&] {
            dropUnlisted(copy);
            backup.damaged = dropDamaged(copy, stop);
        });
    } catch (const StoreError& error) {
        return words.refusal(error);
    }
    return backup;
}

} // namespace nonet
