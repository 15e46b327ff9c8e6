#pragma once

#include "core/logic/planning/trail.h"

namespace nonet {

/// A sum is found relying on all that is known of its cells. This is the step that the same sum
/// gives with as little of the trail as still leaves it of use, the costliest entries being spared
/// first.
///
/// `scratch` is a copy of the trail's position, and is one again afterwards.
Step leaningOnLeast(Step step, const Trail& trail, Position& scratch,
                    const std::function<bool(const Step&, const Position&)>& isOfUse);

} // namespace nonet
