#pragma once

#include "core/logic/clues/workings.h"
#include "core/logic/step.h"

namespace nonet::reasons {

/// The shortest reasons found for a result, ready to be told.
struct Account {
    Piece piece;
    /// The piece's cells.
    std::vector<Cell> cells;
    /// What they can be at the start. One whose candidates do not matter has every digit.
    CellMap<Digits> known;
    /// Only those that the result needs. Empty if no idea of the rule reaches it.
    std::vector<Finding> findings;
};

/// For a step of one of the techniques of this folder. A step stores only its clue, so this works
/// the clue again, and keeps the fewest findings that give the result.
Account accountOf(const Step& step, const Position& position);

/// Why a constraint keeps digits from a cell, once the cells have only these options.
Account accountOf(const Shape& shape, const Constraint& constraint, Cell cell, Digits digits,
                  const std::function<Digits(Cell)>& optionsOf);

/// About how many words it takes to tell the findings, given what the cells can be.
int wordsFor(std::span<const Finding> findings, const Shape& shape,
             const std::function<Digits(Cell)>& optionsOf);

/// The evidence of a step: its clue, and one group with the piece's cells.
Evidence evidenceOf(const Workings& work);
Piece pieceOf(const Evidence& evidence);

} // namespace nonet::reasons
