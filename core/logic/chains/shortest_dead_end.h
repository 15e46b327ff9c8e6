#pragma once

#include "core/logic/inference.h"
#include "core/logic/position.h"

namespace nonet::chains {

/// How a supposed digit leads to a dead end through singles alone, forcing as few as can be found.
/// A Trial stops at the first dead end, which is quicker and often further away.
std::optional<Reasoning> shortestDeadEnd(Candidate supposed, const Position& position);

} // namespace nonet::chains
