#pragma once

#include "core/logic/position.h"

namespace nonet {

/// A digit for each cell of one of Shape::clues(), in its order, that keeps the clue and the notes
/// and includes this candidate. Empty if the clue is elsewhere, or a short search finds none.
std::vector<Candidate> fillingWith(Candidate candidate, int clue, const Position& position);

} // namespace nonet
