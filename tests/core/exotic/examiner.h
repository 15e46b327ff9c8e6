#pragma once

#include "core/logic/step.h"

#include <QString>

namespace nonet::test {

/// The techniques of core/logic/exotic.
std::vector<Technique> exoticTechniques();

/// Whether a plain search, which knows the rules and the step's premises but nothing else of the
/// position's candidates, finds that this one is impossible.
bool followsFromPremises(const Step& step, const Position& position, Candidate removed);

/// Empty if the step follows from its premises, and its words are whole, short, name all that it
/// removes and stay the same when only the premises are known.
QString firstFaultOf(const Step& step, const Position& position);

} // namespace nonet::test
