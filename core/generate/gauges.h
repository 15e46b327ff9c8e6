#pragma once

#include "core/generate/climb.h"

namespace nonet {

// How near a draft with one solution is to each thing that a request can ask for. Short of
// `arrived`, each answer is below gaugeRange. They note the near misses in the context.

inline constexpr Closeness gaugeRange = 10'000;

Closeness closenessTo(Level level, const Draft& draft, GenerationContext& context);
Closeness closenessTo(Technique technique, const Draft& draft, GenerationContext& context);
Closeness closenessTo(RatingBand band, const Draft& draft, GenerationContext& context);

} // namespace nonet
