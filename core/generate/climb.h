#pragma once

#include "core/generate/generation_context.h"

#include <limits>

namespace nonet {

/// How near a draft is to what is wanted: the higher the nearer.
using Closeness = int;
/// Not worth a climb: a fresh start is likelier to come near.
inline constexpr Closeness hopeless = 0;
inline constexpr Closeness arrived = std::numeric_limits<Closeness>::max();

struct Slope {
    /// Removes givens from a draft, which keeps its one solution.
    std::function<void(Draft&)> thin;
    /// Spends the effort that its answer takes.
    std::function<Closeness(const Draft&)> gauge;
};

/// The directed search, for what is too rare to wait for: change a few givens, keep what comes
/// closer, and start afresh when that has led nowhere for a while. Empty once the context's effort
/// is spent.
std::optional<Draft> climb(GenerationContext& context, const Slope& slope);

} // namespace nonet
