#include "core/store/backup.h"

#include "core/formats/atomic_write.h"
#include "core/store/game_database.h"
#include "core/store/game_rows.h"
#include "core/store/progress_rows.h"
#include "core/store/salvage/salvage.h"
#include "core/store/schema.h"
#include "core/store/vetting.h"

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
        case Other:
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
    dropOrphanedProgress(copy);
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
    copy.run("PRAGMA synchronous = OFF");
    copy.run("PRAGMA journal_mode = DELETE");
    migrate(copy);
    copy.run("PRAGMA secure_delete = ON");
    writeProgress(copy, holdings.unwrittenProgress);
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
    if (ourTables != 2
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

/// Leaves only the listed games that can be played in the working copy.
void vetCopy(CheckedBackup& backup, const std::stop_token& stop)
{
    const Sqlite copy(backup.path, Sqlite::Access::ReadWrite);
    copy.run("PRAGMA synchronous = OFF");
    requireSoundBackup(copy);
    migrate(copy);
    copy.inTransaction([&] {
        dropUnlisted(copy);
        backup.damaged = dropDamaged(copy, stop);
    });
}

/// Makes the working copy of what can be rescued from the file. If that is nothing, it throws
/// `verdict`, unless the file shows that it once held games.
void salvageCopy(const QString& path, CheckedBackup& backup, StoreError::Cause verdict,
                 const std::stop_token& stop)
{
    backup.path = backup.folder->filePath("salvage");
    const Salvage result = salvage(path, backup.path, stop);
    if (result.rescued == 0)
        throw StoreError{result.lost > 0 ? StoreError::Cause::Damaged : verdict};
    backup.damaged = result.lost;
    backup.mayLackMore = !result.isCountExact;
    const Sqlite copy(backup.path, Sqlite::Access::ReadWrite);
    migrate(copy);
    dropUnlisted(copy);
}

std::optional<WriteError> copyDatabase(QFile& file, const QString& path)
{
    if (std::optional<WriteError> error = copyAtomically(file, path))
        return error;
    // A database copied by hand may have its latest moves in its log.
    QFile log(file.fileName() + "-wal");
    if (QFileInfo(log).isFile() && log.open(QIODevice::ReadOnly))
        return copyAtomically(log, path + "-wal");
    return std::nullopt;
}

/// Whether SQLite could read it. What no salvage would help is thrown.
bool tryToVet(CheckedBackup& backup, const std::stop_token& stop)
{
    try {
        vetCopy(backup, stop);
        return true;
    } catch (const StoreError& error) {
        if (error.cause != StoreError::Cause::Damaged && error.cause != StoreError::Cause::Other)
            throw;
        return false;
    }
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
        if (error.cause == StoreError::Cause::Damaged)
            return {.problem = BackupWords(holdings.databasePath).refusal(error),
                    .metDamage = true};
        return {.problem = BackupWords::noWorkingCopy(error.detail)};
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

    CheckedBackup backup{std::make_shared<QTemporaryDir>()};
    if (!backup.folder->isValid())
        return BackupWords::noWorkingCopy(backup.folder->errorString());
    backup.path = backup.folder->filePath("backup");
    const bool hasHeader = file.peek(15) == "SQLite format 3";
    // A file with a bad sector cannot be copied, and can still be salvaged.
    const bool isCopied = hasHeader && !copyDatabase(file, backup.path);
    try {
        if (!isCopied || !tryToVet(backup, stop)) {
            salvageCopy(path, backup,
                        hasHeader ? StoreError::Cause::Damaged : StoreError::Cause::Foreign, stop);
        }
    } catch (const StoreError& error) {
        return words.refusal(error);
    }
    return backup;
}

} // namespace nonet
