#include "core/generate/hardness.h"

#include "core/logic/path.h"

namespace nonet {

Hardness hardnessOfPath(Position start, Technique hardest, GenerationContext& context)
{
    start.setUnique(true);
    const Path path = solvePath(std::move(start), {hardest, context.stop()});
    if (!path.finished)
        return Hardness::TooHard;
    if (!context.request.technique)
        return Hardness::Exact;
    if (path.steps.empty())
        return Hardness::TooEasy;
    const Technique reached = std::ranges::max_element(path.steps, {}, &Step::technique)->technique;
    if (reached == hardest)
        return Hardness::Exact;
    context.noteTechnique(reached);
    return Hardness::TooEasy;
}

} // namespace nonet
