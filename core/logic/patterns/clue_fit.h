#pragma once

#include "core/logic/step.h"

namespace nonet {

/// Whether a constraint says more than techniques learn from peers and from Shape::cages().
bool needsFitting(const Constraint& constraint, const Shape& shape);

/// As narrowOnBoard, and a digit that the constraint needs takes its last place.
Narrowing fitOptions(const Constraint& constraint, CellMap<Digits>& options);

} // namespace nonet
