#pragma once

#include "core/logic/step.h"

namespace nonet {

/// Evidence: the clue, and the groups below.
void findClueFits(const Position& position, const StepSink& sink);

enum FitGroup : std::uint8_t {
    /// The clue's cells. Of a rule for the whole board, those that it binds this time.
    FitCells,
    /// Those of them whose digits or candidates matter.
    FitKnown,
};

/// Whether a constraint says more than techniques learn from peers and from Shape::cages().
bool needsFitting(const Constraint& constraint, const Shape& shape);

/// As narrowOnBoard, and a digit that the constraint needs takes its last place.
Narrowing fitOptions(const Constraint& constraint, CellMap<Digits>& options);

} // namespace nonet
