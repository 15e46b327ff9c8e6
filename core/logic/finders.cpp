#include "core/logic/finders.h"

#include "core/logic/technique_logic.h"

namespace nonet {

const TechniqueLogic& logicOf(Technique technique)
{
#define NONET_LIST_LOGIC(name, ...) logicOf(For<Technique::name>()),
    static const std::array table{NONET_TECHNIQUES(NONET_LIST_LOGIC)};
    return table[static_cast<int>(technique)];
}

void findSteps(const Position& position, Technique technique, const StepSink& sink,
               const std::stop_token& stop)
{
    if (!stop.stop_requested())
        logicOf(technique).find(position, sink, stop);
}

std::optional<Step> firstStep(const Position& position, Technique technique,
                              const std::stop_token& stop)
{
    std::optional<Step> first;
    const auto keep = [&](Step&& step) {
        first = std::move(step);
        return false;
    };
    findSteps(position, technique, keep, stop);
    return first;
}

} // namespace nonet
