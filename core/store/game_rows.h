#pragma once

// How a game lies in the tables: see docs/storage.md.

#include "core/formats/read.h"
#include "core/store/sqlite.h"

namespace nonet {

/// The condition on `games` that leaves out the deleted, the test games, and those that were dealt
/// and left within a minute without a move.
inline constexpr auto isListed =
    "deleted_at IS NULL AND origin != 5 AND (origin > 0 OR move_count > 0 "
    "OR assists > 0 OR elapsed >= 60000 OR ifnull(file_path, '') != '')";
/// The one that leaves out drafts and their test games.
inline constexpr auto isRealGame = "origin NOT IN (4, 5)";

/// What the games of one table of statistics share: "9", "6+diagonal+arrow+killer". It is stored,
/// so a board's key never changes.
QString rulesKeyOf(const Shape& shape);
QVariant levelColumnOf(const Details& details);
std::optional<Level> readLevelColumn(const QVariant& column);
QString puzzleColumnOf(const StoredGame& game);
Entry readPuzzleColumn(const QVariant& column);
QString checkpointsColumnOf(const Record& record);

/// Empty if there is no such game, or it is damaged. A deleted game can still be read. `schema` is
/// the name of an attached database with its dot.
std::optional<StoredGame> readGame(const Sqlite& sqlite, const QString& id,
                                   const QString& schema = {});

} // namespace nonet
