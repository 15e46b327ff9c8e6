#pragma once

#include "core/store/outcome.h"
#include "core/store/reports.h"
#include "core/store/streak.h"

#include <QDateTime>

#include <span>

namespace nonet {

/// The first time that a game was finished.
struct Finish {
    /// Milliseconds since 1970, in UTC.
    qint64 at = 0;
    Milliseconds time{};
    GameOutcome outcome{};
    std::optional<Level> level;
    /// See rulesKeyOf().
    QString rules;
    /// How far the player's clock was ahead of UTC. Older games do not say.
    std::optional<std::chrono::seconds> offset;
    /// Its id.
    QString game;
};

/// One game, or the median of several in a row.
struct TrendPoint {
    Milliseconds time{};
    int games = 1;
    QDate firstDay;
    QDate lastDay;
    bool operator==(const TrendPoint&) const = default;
};

inline constexpr int mostTrendPoints = 40;

/// The finished games of one level and rule set. Times are of the unaided ones alone.
struct LevelTally {
    /// Empty for puzzles that have none, such as those with several solutions.
    std::optional<Level> level;
    int unaided = 0;
    /// By hints or by Solve.
    int helped = 0;
    int withHeadStart = 0;
    std::optional<Milliseconds> best;
    std::optional<Milliseconds> median;
    /// Oldest first. It covers every unaided game.
    std::vector<TrendPoint> trend;

    int finished() const { return unaided + helped + withHeadStart; }
};

struct Statistics {
    struct Sheet {
        ListedRules rules;
        /// For each level with a finished game, easiest first.
        std::vector<LevelTally> tallies;
    };
    /// For each rule set with a finished game.
    std::vector<Sheet> sheets;
    Streak streak;
    int finished = 0;
    /// The last of them.
    std::optional<Finish> latest;
};

/// For its days, see dayOf().
Statistics statisticsOf(std::vector<Finish> finishes, std::span<const ListedRules> ruleSets,
                        const QDateTime& now);

} // namespace nonet
