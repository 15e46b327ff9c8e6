#pragma once

// A backup is a games database in one file. Both functions block, on connections of their own.

#include "core/model/result.h"
#include "core/store/progress_entry.h"
#include "core/store/reports.h"
#include "core/store/sqlite.h"

#include <memory>
#include <stop_token>

class QTemporaryDir;

namespace nonet {

/// Where the player's games are at one moment.
struct Holdings {
    QString databasePath;
    Sqlite::Access access{};
    /// Those that the database has not been able to take.
    std::vector<StoredGame> unwritten;
    ProgressEntries unwrittenProgress;
};

/// Replaces the file at `path` whole, or leaves it as it was.
BackedUp writeBackup(const Holdings& holdings, const QString& path);

/// A temporary copy of a backup, in the present schema, in which every game can be played.
struct CheckedBackup {
    std::shared_ptr<QTemporaryDir> folder;
    QString path;
    /// How many games had to be left out.
    int damaged = 0;
    bool mayLackMore = false;
};

/// Only reads the file. The error is a translated sentence. If it is stopped, its result is of no
/// use.
Result<CheckedBackup, QString> checkBackup(const QString& path, const QString& databasePath,
                                           const std::stop_token& stop);

} // namespace nonet
