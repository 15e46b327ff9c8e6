#pragma once

#include <QDateTime>

#include <algorithm>
#include <span>

namespace nonet {

struct Finish;

/// Days in a row on which the player finished a game, other than by Solve. They go by the calendar,
/// not by the hour, and a day that was lost to a change of time zone breaks nothing.
struct Streak {
    /// It lasts until the end of the day after its last game.
    int current = 0;
    /// Of those that have ended.
    int longestBefore = 0;
    bool includesToday = false;

    int longest() const { return std::max(current, longestBefore); }
    bool operator==(const Streak&) const = default;
};

/// The date where the player then was; if that is not known, in the time zone of `now`.
QDate dayOf(const Finish& finish, const QDateTime& now);

/// The finishes may come in any order.
Streak streakOf(std::span<const Finish> finishes, const QDateTime& now);

} // namespace nonet
