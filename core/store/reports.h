#pragma once

// What the library asks of the store, and what it is told. A `problem` is empty if all went well,
// and otherwise a translated sentence.

#include "core/store/stored_game.h"

#include <QStringList>

namespace nonet {

/// Rules and size together.
struct ListedRules {
    /// See rulesKeyOf().
    QString key;
    /// Of any game of the kind, to name it by.
    ShapePtr example;
    bool operator==(const ListedRules& other) const { return key == other.key; }
};

/// What is left empty lets every game through.
struct GameFilter {
    /// Drafts are neither finished nor in progress.
    std::optional<bool> finished;
    std::optional<Level> level;
    std::optional<QString> rules;
    bool onlyDrafts = false;
    bool operator==(const GameFilter&) const = default;
};

struct GameListing {
    /// Of the games that pass the filter, the last played first.
    QStringList ids;
    /// Of all games, whatever the filter.
    std::vector<ListedRules> ruleSets;
};

/// Enough to tell whether a game has been played on since it was last looked at.
struct RecentGame {
    QString id;
    GameOrigin origin{};
    /// Milliseconds since 1970, in UTC.
    qint64 playedAt = 0;
    int moves = 0;
    int detours = 0;
    int assists = 0;
};

struct Changed {
    QStringList ids;
    QString problem;
};

struct BackedUp {
    int games = 0;
    QString problem;
    /// The problem is that the library itself is damaged.
    bool metDamage = false;
};

/// What became of the games in a backup.
struct Restored {
    int added = 0;
    /// The backup had played on from the library's copy, and replaced it.
    int advanced = 0;
    /// Added beside the library's copy, which went another way or is being played.
    int keptBoth = 0;
    /// The library had all their moves.
    int known = 0;
    int damaged = 0;
    /// The file is so damaged that more games may have gone without a trace.
    bool mayLackMore = false;
    bool wasStopped = false;
    QString problem;
    /// Entries of progress that were news, apart from those that go with a game.
    int progress = 0;
    bool operator==(const Restored&) const = default;
};

} // namespace nonet
