#pragma once

#include "core/skill/showing.h"
#include "core/store/progress_entry.h"

#include <stop_token>

namespace nonet {

class GameStore;

/// Of the games that have no evidence yet, only so many of the latest are ever replayed.
inline constexpr int gamesLookedBackOn = 200;

/// All that is known of the player.
struct Casebook {
    std::vector<Sitting> sittings;
    std::optional<Level> stated;
    /// Of the game on the table, if it counts. It is among the sittings.
    std::optional<Sitting> table;
    ProgressEntries notices;
};

/// First replays the recent games that are new or have been played on, and stores what they show.
/// It blocks, so call it on a Job. If it is stopped, its result is of no use and its work is kept.
Casebook compileCasebook(GameStore& store, const StoredGame& table,
                         const std::stop_token& stop = {});

} // namespace nonet
