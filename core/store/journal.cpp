#include "core/store/journal.h"

#include "core/store/schema.h"

#include <algorithm>
#include <array>

namespace nonet {

Journal journalFor(const QByteArray& fileSystem)
{
    constexpr std::array local{"apfs", "bcachefs", "btrfs",   "ext2",  "ext3", "ext4", "f2fs",
                               "hfs",  "jfs",      "overlay", "tmpfs", "ufs",  "xfs",  "zfs"};
    return std::ranges::any_of(local, [&](const char* name) { return fileSystem == name; })
        ? Journal::WriteAhead
        : Journal::Rollback;
}

void openForWriting(const Sqlite& database, Journal journal)
{
    const bool isRollback = journal == Journal::Rollback;
    // A file that comes in WAL mode can be read without shared memory only while it is ours alone.
    if (isRollback)
        database.run("PRAGMA locking_mode = EXCLUSIVE");
    requireKnownSchema(database);
    database.run(isRollback ? "PRAGMA journal_mode = DELETE" : "PRAGMA journal_mode = WAL");
    database.run("PRAGMA locking_mode = NORMAL");
    // A launch need not wait for the disk: a migration that is lost is done again.
    if (!isRollback)
        database.run("PRAGMA synchronous = NORMAL");
    migrate(database);
    // EXTRA is FULL, and also waits for a rollback journal to be gone. macOS needs `fullfsync`.
    database.run("PRAGMA synchronous = EXTRA");
    database.run("PRAGMA fullfsync = ON");
    // A salvage must not find rows that were erased.
    database.run("PRAGMA secure_delete = ON");
}

void emptyLog(const Sqlite& database)
{
    const int patience = database.value("PRAGMA busy_timeout").toInt();
    database.run("PRAGMA busy_timeout = 0");
    try {
        database.run("PRAGMA wal_checkpoint(TRUNCATE)");
    } catch (const StoreError&) {
        // What is in the log is safe there, and the next commit tries again.
    }
    database.run(QString("PRAGMA busy_timeout = %1").arg(patience));
}

} // namespace nonet
