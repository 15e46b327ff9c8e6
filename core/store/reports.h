#pragma once

// What the library asks of the store, and what it is told. A `problem` is empty if all went well,
// and otherwise a translated sentence.

#include "core/store/stored_game.h"

#include <QStringList>

namespace nonet {

/// Rules and size together.
struct NamedRules {
    /// See rulesKeyOf().
    int key = 0;
    /// "Killer 9×9", translated.
    QString name;
    bool operator==(const NamedRules&) const = default;
};

/// What is left empty lets every game through.
struct GameFilter {
    std::optional<bool> finished;
    std::optional<Level> level;
    std::optional<int> rules;
    bool operator==(const GameFilter&) const = default;
};

struct GameListing {
    /// Of the games that pass the filter, the last played first.
    QStringList ids;
    /// Of all games, whatever the filter.
    std::vector<NamedRules> ruleSets;
};

struct Changed {
    QStringList ids;
    QString problem;
};

struct BackedUp {
    int games = 0;
    QString problem;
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
    bool wasStopped = false;
    QString problem;
    bool operator==(const Restored&) const = default;
};

} // namespace nonet
