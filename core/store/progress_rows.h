#pragma once

// How progress lies in its table: see docs/storage.md.

#include "core/store/progress_entry.h"
#include "core/store/sqlite.h"

#include <QHash>

namespace nonet {

/// Oldest first, and without those whose game is deleted or is not there.
ProgressEntries readProgress(const Sqlite& sqlite, const QString& kind);
/// Each takes the place of its namesake.
void writeProgress(const Sqlite& sqlite, const ProgressEntries& entries);
/// The same for entries in memory.
void overlayProgress(ProgressEntries& entries, ProgressEntry entry);

/// Erases the entries whose game has been erased.
void dropOrphanedProgress(const Sqlite& sqlite);

/// Takes in the entries of the database attached as `backup`, unless the library has a namesake
/// that is as late. `ourIds` names the games that go by another id here. Returns how many it took
/// that speak of no game.
int mergeProgress(const Sqlite& library, const QHash<QString, QString>& ourIds);

} // namespace nonet
