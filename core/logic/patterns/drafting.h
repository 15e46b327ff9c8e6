#pragma once

#include "core/logic/step.h"

namespace nonet {

// What the finders share in putting a step together.

/// The cells that see every one of these, of which there must be some.
CellSet commonPeers(const Shape& shape, const CellSet& cells);
/// The houses that hold every one of these cells, of which there must be some.
std::vector<HouseId> commonHouses(const Shape& shape, const CellSet& cells);
/// The clue by which two cells see each other, if they share no house and no cage.
std::optional<int> clueBesideCagesBetween(const Shape& shape, Cell one, Cell other);
/// Two digits of one cell, or one digit in two peers.
bool clashPlainly(const Shape& shape, Candidate one, Candidate other);
/// The row or the column through a cell. Where grids overlap, that of the first.
HouseId lineOf(const Shape& shape, Cell cell, HouseKind kind);
CellSet cellsWithTwoCandidates(const Position& position);

/// Adds to the step's result those of the digits that the cells still have.
void ruleOut(Step& step, const Position& position, const CellSet& cells, Digits digits);

/// The step relies on the house having no place for the digit outside `places`.
void relyOnPlaces(Step& step, const House& house, Digit digit, const CellSet& places);
/// The step relies on the cell having no candidate outside `digits`.
void relyOnCandidates(Step& step, const Shape& shape, Cell cell, Digits digits);
/// The step relies on the value that stands in the cell.
void relyOnValue(Step& step, const Position& position, Cell cell);

/// Hands the step to the sink if it changes anything. Returns whether to go on.
bool offer(Step&& step, const StepSink& sink);

} // namespace nonet
