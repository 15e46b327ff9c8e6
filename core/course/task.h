#pragma once

#include "core/generate/practice.h"
#include "core/play/board.h"

#include <chrono>

namespace nonet {

/// An exercise as it is put to the player.
struct Task : Exercise {
    /// It is shown without notes. Its values are then all givens, and its steps all give a digit.
    bool isBare = false;
};

/// Whether the step is a simple one that gives a digit, and can be seen from the values alone.
bool needsNoNotes(const Step& step, const Position& position);
Task taskOf(Exercise exercise);

// Both are empty if stopped.

/// From a new puzzle. For a rare technique that takes long, and may find none.
std::optional<Task> freshTask(Technique technique, std::uint64_t seed,
                              const std::stop_token& stop = {});
/// The lesson's example in disguise, which takes no search.
std::optional<Task> spareTask(Technique technique, std::uint64_t seed,
                              const std::stop_token& stop = {});

/// What a player claims by a move.
struct Attempt {
    enum class Kind : std::uint8_t { Places, RulesOut };
    Kind kind{};
    Candidate candidate;
    bool operator==(const Attempt&) const = default;
};

/// Whether the board has the task's values and notes. On a bare one, any notes will do.
bool isUntouched(const Task& task, const Board& board);
/// The digits that have been entered, or else the notes that have been taken off.
std::vector<Attempt> attemptsOn(const Task& task, const Board& board);
Judgement judge(const Task& task, Attempt attempt);
/// Whether it is among the step's own results.
bool isResultOf(const Step& step, Attempt attempt);
/// Whether a find took much longer than the technique takes to read.
bool isSlowFind(Technique technique, std::chrono::milliseconds time);

} // namespace nonet
