#pragma once

#include "core/play/diagnosis.h"

namespace nonet {

/// How notes were taken, where they could have been meant otherwise and the hint depends on it.
enum class NoteDoubt : std::uint8_t { None, TakenAsComplete, TakenAsReminders };

/// Once the player has stated a habit, there is doubt only where following it finds fault with
/// reminders, or throws away a grid of candidates. `shown` is ruled out however notes are taken.
NoteDoubt noteDoubtOf(const Game& game, const Diagnosis& diagnosis,
                      std::span<const Candidate> shown = {}, const std::stop_token& stop = {});

} // namespace nonet
