#pragma once

#include "core/play/record.h"

#include <QDateTime>
#include <QString>

namespace nonet {

/// How a game came to the table. The database stores these numbers.
enum class GameOrigin : std::uint8_t {
    Dealt = 0,
    /// A puzzle that the player chose: opened, pasted, typed in or replayed.
    Chosen = 1,
    /// It came with moves that were made elsewhere.
    CameBegun = 2,
    CameFinished = 3,
    /// No game, but a puzzle that is being set. It has no moves, and never comes to the table.
    Draft = 4,
    /// A draft that its setter is trying out. It is not stored; an older database may hold some.
    TestPlay = 5,
};

/// A game as the database keeps it.
struct StoredGame {
    /// A UUID, so that a game has its name before it is stored, and keeps it in another database.
    QString id;
    Record record;
    /// The .nonet file that Save writes to, if any.
    QString filePath;
    /// How many cells the player has filled, and whether they solve the puzzle.
    int filled = 0;
    bool finished = false;
    GameOrigin origin = GameOrigin::Dealt;
    /// Of a draft: the regions drawn so far, while they do not cover the board.
    std::vector<CellSet> begunRegions;
    /// Of a draft: storing this state takes it out of the library. Being one of its states, it
    /// waits out a full disk, and keeps its place among the others.
    bool isDiscarded = false;

    bool isDraft() const { return origin == GameOrigin::Draft; }
};

/// Enough of a game for a list.
struct GameSummary {
    QString id;
    Puzzle puzzle;
    Details details;
    /// The position reached.
    Grid values;
    Milliseconds elapsed{};
    int assists = 0;
    bool finished = false;
    QDateTime playedAt;
    bool isDraft = false;

    /// A damaged game has only its id and its date.
    bool isDamaged() const { return !puzzle.shape; }
};

struct StoreError {
    enum class Cause : std::uint8_t {
        Full,
        Unwritable,
        Busy,
        Damaged,
        NewerVersion,
        /// The database is sound, but one game in it is not.
        BadGame,
        /// Another running copy is playing the game.
        InUse,
        /// The file is not one of ours.
        Foreign,
        Other,
    };
    Cause cause = Cause::Other;
    /// The system's own words.
    QString detail;
};

} // namespace nonet
