#pragma once

#include "core/recognise/open_questions.h"

namespace nonet::recognition {

/// What is fixed of a puzzle while its rules are tried.
struct Facts {
    /// Its rows, columns and regions.
    Layout houses;
    Grid givens;
    CellMap<Digits> allowed;
    /// The setter's solution, perhaps with gaps. Empty if there is none.
    Grid answer;

    /// Nothing if no board can have these clues.
    std::optional<Puzzle> under(std::span<const Clue> clues) const;
    /// Whether the answer, as far as there is one, breaks neither them nor a house.
    bool agreesWith(std::span<const Clue> clues) const;
};

struct Proved {
    Puzzle puzzle;
    Grid solution;
};

/// How long a search may go on, in guesses on a 9x9 board.
enum class Patience : std::uint32_t { Glance = 2'000, Full = 400'000 };

/// The puzzle under the clues, if it has one solution and that is the answer.
Result<Proved, Disproof> prove(const Facts& facts, std::span<const Clue> clues, Patience patience,
                               const std::stop_token& stop);

} // namespace nonet::recognition
