#pragma once

#include "core/review/standing.h"

namespace nonet {

/// A turn that is worth a second look.
struct Moment {
    /// A stall that ends in one of the others is of that kind.
    enum class Kind : std::uint8_t { Stall, WrongEntry, WrongNotes, Trial, Hint, Solve };

    Kind kind{};
    int turn = 0;
    /// The player was looking at the board after this many turns: those before a stall began.
    int faced = 0;
    /// How long the stall before the turn lasted, or zero if there was none.
    Milliseconds stall{};

    /// The wrong entry, or the true note that was struck.
    Candidate candidate;
    /// The turn that put it right.
    std::optional<int> mendedBy;
    /// From the wrong move to the one that put it right; after an undo, to the move after that.
    Milliseconds stood{};
    /// How many later wrong moves it led to. They are no moments of their own.
    int followers = 0;
    /// Put right at once: the finger's fault rather than the mind's.
    bool isSlip = false;
    /// Solve, before the player had entered a digit.
    bool isUntried = false;

    /// The time that it cost. No time is counted for two moments.
    Milliseconds lost{};
    /// The hardest step on the simplest way to the next digit, if that was found.
    std::optional<Technique> technique;
    int stepCount = 0;

    bool hasStall() const { return stall > Milliseconds(); }
    /// Whether a better technique could have spared the player this.
    bool heldPlayerUp() const { return hasStall() || !(isSlip || isUntried); }
    bool isMistake() const { return kind == Kind::WrongEntry || kind == Kind::WrongNotes; }
    bool isWrong() const { return isMistake() || kind == Kind::Trial; }
    bool isHelp() const { return kind == Kind::Hint || kind == Kind::Solve; }
};

/// The median time that the player took over a digit, or zero if there are too few to tell.
Milliseconds paceOf(const History& history);

/// In order, at most one to a turn, and as yet without techniques. Incomplete if stopped.
std::vector<Moment> momentsOf(const History& history, std::span<const Standing> standings,
                              const std::stop_token& stop = {});

} // namespace nonet
