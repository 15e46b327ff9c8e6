#pragma once

#include "core/logic/step.h"

namespace nonet {

/// What reading a step asks of a person, in about tenths of an English word. It is worked out from
/// the step and not from its words, so that a hint is the same in every language.
///
/// A technique that the puzzle's level has not taught counts several times over.
int effortOf(const Step& step, const Position& position, Level taught);

/// No step of the technique takes less.
int leastEffortOf(Technique technique, Level taught);

} // namespace nonet
