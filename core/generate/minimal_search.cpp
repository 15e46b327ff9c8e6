#include "core/generate/minimal_search.h"

namespace nonet {
namespace {

/// Logic goes first, simplest first. That leaves the solver fewer givens to try, and a puzzle so
/// close to yielding to logic that it takes seconds where a random one would take hours.
void thinByLogic(GenerationContext& context, Draft& draft)
{
    for (const Level level : {Level::Beginner, Level::Easy, Level::Medium}) {
        context.removeWhere(draft, 0, [&](const Orbit& orbit) {
            return context.deducer.recovers(draft, orbit, level);
        });
    }
}

bool hasSpareGiven(GenerationContext& context, Draft& draft)
{
    return std::ranges::any_of(draft.shape().cells(), [&](Cell cell) {
        if (!draft.isGiven(cell))
            return false;
        Orbit alone;
        alone.add(cell);
        draft.remove(cell);
        const bool isSpare = context.staysUnique(draft, alone);
        draft.restore(cell);
        return isSpare;
    });
}

} // namespace

Result<Draft, Refusal> searchForMinimal(GenerationContext& context)
{
    while (std::optional<Draft> draft = context.freshDraft()) {
        if (!context.isSmallBoard())
            thinByLogic(context, *draft);
        context.removeWhere(*draft, 0, [&](const Orbit& orbit) {
            context.effort.spend();
            return context.staysUnique(*draft, orbit);
        });
        if (!context.isSmallBoard() || context.request.symmetry == Symmetry::None
            || !hasSpareGiven(context, *draft))
            return std::move(*draft);
        context.noteAlternative(Refusal::Cause::MinimalOutOfReach, 0,
                                [](Request& other) { other.symmetry = Symmetry::None; });
    }
    return context.refusal(Refusal::Cause::MinimalOutOfReach);
}

std::int64_t effortForLargeMinimal(const Request& request)
{
    // Logic leaves about two orbits in five for the solver.
    return std::ssize(orbitsOf(*request.shape, request.symmetry)) * 2 / 5;
}

} // namespace nonet
