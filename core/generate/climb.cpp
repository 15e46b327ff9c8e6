#include "core/generate/climb.h"

namespace nonet {
namespace {

/// A few givens more, and then, unless that alone has helped, as many fewer as can go.
Closeness vary(Draft& draft, Closeness before, GenerationContext& context, const Slope& slope)
{
    context.refill(draft, 1 + context.random.below(4));
    if (const Closeness closeness = slope.gauge(draft); closeness > before)
        return closeness;
    slope.thin(draft);
    return slope.gauge(draft);
}

bool climbFrom(Draft& draft, GenerationContext& context, const Slope& slope)
{
    Closeness now = slope.gauge(draft);
    Closeness best = now;
    const int patience = 4 * context.orbitCount();
    for (int stale = 0; now != hopeless && now != arrived && stale < patience; ++stale) {
        if (!context.effort.spend())
            break;
        Draft trial = draft;
        const Closeness closeness = vary(trial, now, context, slope);
        if (closeness > best) {
            best = closeness;
            stale = 0;
        }
        // One step back is allowed, which gets the climb off small summits.
        if (closeness != hopeless && closeness >= best - 1) {
            now = closeness;
            draft = std::move(trial);
        }
    }
    return now == arrived;
}

} // namespace

std::optional<Draft> climb(GenerationContext& context, const Slope& slope)
{
    while (std::optional<Draft> draft = context.freshDraft()) {
        slope.thin(*draft);
        if (climbFrom(*draft, context, slope))
            return draft;
    }
    return std::nullopt;
}

} // namespace nonet
