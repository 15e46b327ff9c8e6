#pragma once

#include "core/store/statistics.h"

namespace nonet {

/// What sets one finish apart from those before it. Most have nothing.
struct Notable {
    /// The first without help, at its level and under its rules.
    bool isFirstUnaided = false;
    /// The time that it beat, by as much as the clock can show.
    std::optional<Milliseconds> formerBest;
    /// The days in a row, if they are several and this is the finish that added today.
    std::optional<int> streak;
    /// That streak has just outgrown an earlier one.
    bool isLongestStreak = false;

    bool operator==(const Notable&) const = default;
};

/// Of the game with this id, among all the player's finishes.
Notable notableOf(const QString& game, std::vector<Finish> finishes, const QDateTime& now);

} // namespace nonet
