#pragma once

#include "core/store/reports.h"
#include "core/store/sqlite.h"

#include <functional>

namespace nonet {

/// Whether a running copy has the game of this id on its table.
using IsPlayed = std::function<bool(const QString&)>;

/// Brings the games and the progress of a checked backup into the library, in one transaction. No
/// move of either is lost, and a game that is being played is left alone.
Restored mergeBackup(const Sqlite& library, const QString& backupPath, const IsPlayed& isPlayed);

} // namespace nonet
