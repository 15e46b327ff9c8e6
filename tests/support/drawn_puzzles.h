#pragma once

#include "core/model/puzzle.h"

namespace nonet::test {

enum class Answer : std::uint8_t { Given, Withheld };

/// 4x4, with 1 and 2 to go into r1c1, r1c2, r3c1 and r3c2, either way round by its sure rules. Only
/// a purple line from r1c2 to r1c3, read as a renban, puts the 1 into r1c1.
Puzzle purpleLinePuzzle(Answer answer);

/// Two rows of three cells without houses. The answer is 1 2 2 above 3, an unchecked cell and 1.
Puzzle openBoardPuzzle(Answer answer);

/// The puzzle as drawn, with this answer. Its clues are the sure rules.
Puzzle asDrawn(const Puzzle& puzzle, const Grid& answer, std::optional<Fog> fog = {});

} // namespace nonet::test
