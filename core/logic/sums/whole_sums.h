#pragma once

#include "core/logic/step.h"

namespace nonet {

// The finders that grade take a cage's consequences one at a time. For people, these give all that
// one sum yields in one step, with the same evidence.

/// A cage combination narrows the cage's own cells. A cage value also takes the digits that the
/// cage holds from other cells.
void findWholeCages(const Position& position, Technique technique, const StepSink& sink);
std::optional<Step> reworkCage(const Step& step, const Position& position);

/// InnieOutie or InnieOutieSum.
void findWholeTallies(const Position& position, Technique technique, const StepSink& sink);
std::optional<Step> reworkTally(const Step& step, const Position& position);

/// Passes the step on, if there is one. Returns whether to go on.
inline bool offerAny(std::optional<Step>&& step, const StepSink& sink)
{
    return !step || sink(std::move(*step));
}

inline int emptyCountOf(std::span<const Cell> cells, const Position& position)
{
    return static_cast<int>(std::ranges::count_if(
        cells, [&](Cell cell) { return position.values()[cell] == noDigit; }));
}

} // namespace nonet
