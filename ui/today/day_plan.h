#pragma once

#include "core/logic/technique.h"
#include "core/store/daybook.h"

namespace nonet {

/// What learning has in store for the player.
struct Studies {
    /// Of the next stage of the course. Both are empty once it is done.
    QString stage;
    QString step;
    int stagesDone = 0;
    int stages = 0;
    /// The techniques that are due for practice, the most urgent first.
    std::vector<Technique> due;
};

/// All that the Today page shows.
struct DayPlan {
    QDate today;
    /// Empty until the store has answered.
    std::optional<Daybook> book;
    /// The game to go on with, or else the words for the one that would be dealt next.
    std::optional<GameSummary> unfinished;
    QString nextGame;
    /// Empty until they have been asked for.
    std::optional<Studies> studies;
    /// Why games are not being stored, if they are not.
    QString trouble;
};

} // namespace nonet
