#pragma once

#include "core/logic/technique.h"
#include "core/play/game.h"

#include <stop_token>

namespace nonet {

enum class Solvability : std::uint8_t {
    None,
    One,
    /// One, but for swapping digits that the puzzle does not tell apart.
    OneWhenLoose,
    Several,
    /// As drawn, with its setter's solution or without.
    BySetter,
    Unknown,
};

/// Empty if stopped.
std::optional<Solvability> solvabilityOf(const Puzzle& puzzle, const std::stop_token& stop = {});

/// Whether a digit is either right or wrong, whatever else the player enters.
constexpr bool isSettled(Solvability solvability)
{
    return solvability != Solvability::OneWhenLoose && solvability != Solvability::Several;
}

constexpr bool hasSolution(Solvability solvability)
{
    return solvability != Solvability::None && solvability != Solvability::Unknown;
}

/// Patterns take next to no time to seek. Chains do, and more so the larger the board.
inline constexpr Technique hardestQuickTechnique = Technique::FinnedJellyfish;

/// Where logic may have nothing to find, its long searches would only keep the player waiting.
constexpr Technique hardestWorthTrying(Solvability solvability)
{
    return solvability == Solvability::One ? Technique::ForcingNet : Technique::Aic;
}

struct Mistake {
    enum class Kind : std::uint8_t { Value, Notes };
    Kind kind{};
    Cell cell{};
    bool operator==(const Mistake&) const = default;
};

/// How a game stands against the truth.
struct Diagnosis {
    Solvability solvability{};
    /// Where there are several, one that keeps as much of the player's work as can be kept, the
    /// earliest first. Empty where there is none. As drawn, it has noDigit where it is not known.
    Grid solution;
    /// Entries, then notes, each with the oldest first: later mistakes often follow from it.
    std::vector<Mistake> mistakes;
    /// How the notes were taken.
    NoteHabit habit = NoteHabit::Judged;
};

/// Where there are several solutions, it takes the player's entries and notes oldest first and
/// keeps each that still leaves one, so that only a move which spoils them all is a mistake. Empty
/// if stopped.
std::optional<Diagnosis> diagnose(const Game& game, const std::stop_token& stop = {},
                                  NoteHabit habit = NoteHabit::Judged);

/// Wrong entries, and centre notes that leave out the true value. It takes all notes as complete,
/// so give it the board of a NoteReading.
std::vector<Mistake> mistakesOn(const Board& board, const Grid& solution);
/// The same, with the true digits that are no longer candidates. A wrong entry takes the true digit
/// from its neighbours, so notes count only if no entry is wrong.
std::vector<Mistake> mistakesIn(const Game& game, const Grid& solution, NoteHabit habit);

/// How many moves to undo to reach the last position with no mistake.
int movesSinceCorrect(const Game& game, const Grid& solution, NoteHabit habit = NoteHabit::Judged);

/// The player's position, less all that disagrees with the solution and all that the fog hides.
/// `shown` is ruled out too: what the player has been shown, but has not taken off.
Position correctedPosition(const Game& game, const Diagnosis& diagnosis,
                           std::span<const Candidate> shown = {});
Position correctedPosition(const Puzzle& puzzle, const NoteReading& notes,
                           const Diagnosis& diagnosis, std::span<const Candidate> shown = {});

/// The position as a puzzle of its own, whose solutions are the ways to finish it.
Puzzle remainderOf(const Position& position);

/// Whether steps can be sought in a corrected position. Only a puzzle as drawn may say no.
enum class Footing : std::uint8_t {
    Firm,
    NoRules,
    /// The sure rules leave no way to finish, and no solution says which entry is to blame.
    DeadEnd,
};
Footing footingOf(const Position& position, const Diagnosis& diagnosis,
                  const std::stop_token& stop = {});

} // namespace nonet
