#pragma once

#include "core/model/level.h"
#include "core/play/move.h"

#include <chrono>
#include <string>

namespace nonet {

using Milliseconds = std::chrono::milliseconds;

struct TimedMove {
    Move move;
    /// What the game's clock showed.
    Milliseconds at{};
    bool operator==(const TimedMove&) const = default;
};

/// Moves that were undone and then played over. A review needs them: most mistakes end this way.
struct Detour {
    /// How many moves of the line, as it then stood, come before these.
    int from = 0;
    std::vector<TimedMove> moves;
    bool operator==(const Detour&) const = default;
};

/// What is said about a puzzle. The text is UTF-8, and comes from users: never treat it as markup.
struct Details {
    std::string title;
    std::string author;
    std::string description;
    /// Only ever our own grading, not another program's.
    std::optional<Level> level;
    bool operator==(const Details&) const = default;
};

/// A game as it is stored: a puzzle and its moves. An unplayed puzzle is one with no moves.
struct Record {
    Puzzle puzzle;
    Details details;
    std::vector<TimedMove> moves;
    /// How many moves at the end of the list have been undone, and can be redone.
    int undone = 0;
    Milliseconds elapsed{};
    /// How often the player asked for a hint or for the solution. Undo does not lower it.
    int assists = 0;
    /// The marked positions, each as the number of moves that lead to it, in rising order.
    std::vector<int> checkpoints;
    /// In the order in which they were left. Going back from the last, each gives the line that was
    /// played before it: the first `from` moves of the line after it, then its own.
    std::vector<Detour> detours;
    bool operator==(const Record&) const = default;
};

} // namespace nonet
