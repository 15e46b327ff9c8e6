#pragma once

#include "core/logic/step.h"

namespace nonet {

/// How one technique is looked for.
struct TechniqueLogic {
    Finder find = nullptr;
    /// Where `find` offers only the best few instances: the simplest instance of every result.
    Finder findAll = nullptr;
    /// Whether level.cpp has a quicker way to apply it, and need not take its steps.
    bool isSwept = false;
    /// What a hint chooses from, where that is not what `find` offers.
    Finder findForHints = nullptr;
    /// For a technique that works a sum: all that a step's sum yields in another position.
    std::optional<Step> (*rework)(const Step& step, const Position& position) = nullptr;
};

// Each is defined beside its finder.
#define NONET_DECLARE_LOGIC(name, ...) TechniqueLogic logicOf(For<Technique::name>);
NONET_TECHNIQUES(NONET_DECLARE_LOGIC)
#undef NONET_DECLARE_LOGIC

const TechniqueLogic& logicOf(Technique technique);

/// The Finder of a pattern, whose search is over too soon to watch for a stop.
template <auto Find, auto... Arguments>
void patternFinder(const Position& position, const StepSink& sink, const std::stop_token&)
{
    Find(position, Arguments..., sink);
}

} // namespace nonet
