#pragma once

#include "core/store/outcome.h"

namespace nonet {

/// What the library knows of the game that an entry speaks of.
struct LinkedGame {
    quint64 fingerprint = 0;
    /// Milliseconds since 1970, in UTC.
    qint64 begunAt = 0;
    qint64 playedAt = 0;
    Milliseconds elapsed{};
    int filled = 0;
    /// Of its first finish, if it has had one.
    std::optional<GameOutcome> outcome;
    qint64 outcomeAt = 0;
    Milliseconds outcomeTime{};
};

/// One fact about the player's progress. Its kind, key and game name it, and the store reads
/// nothing into its texts: docs/storage.md lists the kinds. They may come from a backup, so pass
/// over any that make no sense.
struct ProgressEntry {
    QString kind;
    QString key;
    QString value;
    /// The id of the game that it speaks of, if any. It is deleted and reinstated with that game.
    QString game;
    /// Milliseconds since 1970, in UTC; 0 stands for now. Of two namesakes a restore keeps the
    /// later.
    qint64 at = 0;
    /// Only ever read. Empty without a game, or while the database has yet to take the entry.
    std::optional<LinkedGame> linked;

    bool isNamesakeOf(const ProgressEntry& other) const
    {
        return kind == other.kind && key == other.key && game == other.game;
    }
};

using ProgressEntries = std::vector<ProgressEntry>;

} // namespace nonet
