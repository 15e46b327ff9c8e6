#pragma once

#include "core/logic/technique.h"

#include <chrono>
#include <map>

namespace nonet {

/// How the player fared where a technique was called for, in a game or in practice.
enum class Showing : std::uint8_t {
    Unaided,
    Slow,
    /// A hint showed it.
    Helped,
    /// A wrong digit, or a wrong try.
    Missed,
    /// A right digit that may have been luck.
    Guessed,
};
inline constexpr int showingCount = 5;

/// How often each has happened.
struct Showings {
    std::array<int, showingCount> counts{};

    int& operator[](Showing showing) { return counts[static_cast<int>(showing)]; }
    int operator[](Showing showing) const { return counts[static_cast<int>(showing)]; }
    /// Without help or luck, however long it took.
    int found() const { return (*this)[Showing::Unaided] + (*this)[Showing::Slow]; }
    bool operator==(const Showings&) const = default;
};

using ShowingsByTechnique = std::map<Technique, Showings>;
using Instant = std::chrono::sys_time<std::chrono::milliseconds>;

/// One game, or one try in practice.
struct Sitting {
    Instant at;
    ShowingsByTechnique showings;
    /// There the player is told what to look for, so a find says less.
    bool isPractice = false;
    /// Of a classic 9x9 game that the player finished without help or guesses.
    std::optional<Level> levelWon;
    bool operator==(const Sitting&) const = default;
};

} // namespace nonet
