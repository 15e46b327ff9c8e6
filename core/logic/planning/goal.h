#pragma once

#include "core/logic/step.h"

namespace nonet {

/// What a hint is to show.
struct Goal {
    /// Whether a step, taken in a position, is the last that the hint needs.
    std::function<bool(const Step&, const Position&)> isReachedBy;
    /// A step that reaches it and that no finder would offer, if there is one.
    std::function<std::optional<Step>(const Position&)> shortcutFrom;
    /// Asked before each long search for a net. If it says so, the search ends with no plan.
    std::function<bool()> givesWayBeforeNets;
};

} // namespace nonet
