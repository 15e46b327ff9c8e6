#pragma once

#include "core/store/progress_entry.h"
#include "core/store/streak.h"

#include <QHash>

namespace nonet {

class Sqlite;

/// Says which puzzle was that of a day. How far the player has come is known from its games.
ProgressEntry dailyEntry(const QString& key, quint64 fingerprint);
/// Says where the game was finished, so that it keeps its day when the player travels.
ProgressEntry zoneEntry(const QString& game, const QDateTime& finishedAt);

/// Of the best game of a puzzle.
struct DailyProgress {
    /// Empty while it is unfinished.
    std::optional<GameOutcome> outcome;
    /// When it was first finished, or so far.
    Milliseconds time{};

    bool isDone() const { return outcome && outcome != GameOutcome::SolvedForYou; }
};

/// A classic with a year in its title. It may be a daily puzzle from before those were filed.
struct UnfiledGame {
    quint64 fingerprint = 0;
    Level level{};
    QDate begunOn;
};

/// All that the Today page asks of the games.
struct Daybook {
    /// By the keys of their entries.
    QHash<QString, DailyProgress> dailies;
    std::vector<UnfiledGame> unfiled;
    Streak streak;
    /// The last played of those that are begun and not finished.
    std::optional<GameSummary> unfinished;
};

Daybook readDaybook(const Sqlite& sqlite, const QDateTime& now);

} // namespace nonet
