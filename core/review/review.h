#pragma once

#include "core/review/moments.h"

#include <functional>

namespace nonet {

/// The technique that would have helped most, and what it would have saved.
struct Advice {
    Technique technique{};
    int moments = 0;
    Milliseconds time{};
    int mistakes = 0;
    /// Hints, and Solve.
    int assists = 0;
};

struct Review {
    History history;
    Solvability solvability{};
    /// How often the player asked for help, whether or not that led to a move.
    int assists = 0;
    /// One for the start, and one after each turn.
    std::vector<Standing> standings;
    std::vector<Moment> moments;
    Milliseconds pace{};
    std::optional<Advice> advice;
    NoteHabit habit = NoteHabit::Judged;

    const Moment* momentAt(int turn) const;
    /// The game as it stood after so many turns, with the moves that led there.
    Game gameAfter(int count) const;
    /// What the player had to go on at the moment, less their mistakes.
    Position positionFaced(const Moment& moment) const;
    /// Whether steps can be sought there.
    bool hasStepsIn(const Position& faced, const Moment& moment, const std::stop_token& stop) const;
};

/// Its searches are bounded by counts, so it is the same on every machine. `onProgress` is told the
/// share that is done. Empty if stopped.
std::optional<Review> reviewOf(const Record& record, const std::stop_token& stop = {},
                               const std::function<void(double)>& onProgress = {},
                               NoteHabit habit = NoteHabit::Judged);

} // namespace nonet
