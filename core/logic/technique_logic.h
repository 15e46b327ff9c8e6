#pragma once

#include "core/logic/step.h"

namespace nonet {

/// Receives the evidence of a sum, which has yet to be worked, and returns whether to go on.
using SumSink = std::function<bool(const Evidence&)>;

/// For a technique that works a sum, and null for any other. It lists the sums, and works one in
/// any position. So the planner's SumStock can try a sum with fewer of the earlier steps, and tell
/// all that it yields at once.
struct SumLogic {
    void (*list)(const Position& position, const SumSink& sink) = nullptr;
    /// All that one of those yields, in this position or any other.
    std::optional<Step> (*work)(const Evidence& sum, const Position& position) = nullptr;
};

/// How one technique is looked for.
struct TechniqueLogic {
    Finder find = nullptr;
    /// Where `find` offers only the best few instances: the simplest instance of every result.
    Finder findAll = nullptr;
    /// Whether the Sweeper has a quicker way to apply it, and need not take its steps.
    bool isSwept = false;
    /// What a hint chooses from, where that is not what `find` offers.
    Finder findForHints = nullptr;
    SumLogic sums;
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

/// The logic of a technique that does nothing but work each of its sums.
template <auto List, auto Work>
TechniqueLogic workingSums()
{
    const auto find = [](const Position& position, const StepSink& sink, const std::stop_token&) {
        List(position, [&](const Evidence& sum) {
            std::optional<Step> step = Work(sum, position);
            return !step || sink(std::move(*step));
        });
    };
    return {.find = find, .sums = {List, Work}};
}

} // namespace nonet
