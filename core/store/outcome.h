#pragma once

#include "core/store/stored_game.h"

namespace nonet {

/// How a game was finished. The database stores these numbers.
enum class GameOutcome : std::uint8_t {
    /// The only kind whose time counts.
    Unaided = 0,
    /// Part of the work was done off this game's clock.
    HeadStart = 1,
    Hinted = 2,
    /// By Solve. Undo takes this outcome away again, and none of the others.
    SolvedForYou = 3,
};

/// For a game about to be put on the table. One without an id is new, and may bring moves along.
GameOrigin originOf(const StoredGame& game);

/// Of a game that has just been finished; empty if it came that way. `isRepeat` says that the
/// player has worked on the same puzzle in another game.
std::optional<GameOutcome> outcomeOf(const StoredGame& game, bool isRepeat);

} // namespace nonet
