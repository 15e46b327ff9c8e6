#pragma once

#include "core/logic/step.h"

#include <QString>

namespace nonet::test {

/// Checks a step from the rules of the game alone, sharing nothing with the finders. It takes every
/// candidate to be possible but the step's premises, so a missing premise is a gap too.
/// Empty if every link follows from its causes, and the conclusion from the links.
QString firstGapIn(const Step& step, const Position& position);

/// Whether the cells of the constraints can be filled from their options so that all hold.
bool canKeep(std::span<const Constraint> constraints, CellMap<Digits> options);

} // namespace nonet::test
