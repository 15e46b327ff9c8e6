#pragma once

#include "core/generate/generation_context.h"

namespace nonet {

/// A puzzle with several solutions is too hard.
enum class Hardness : std::uint8_t { TooEasy, Exact, TooHard };

/// Follows the solve path of a puzzle with one solution, with nothing harder than `hardest`. If the
/// request names a technique, the path must come to that. It notes near misses in the context.
Hardness hardnessOfPath(Position start, Technique hardest, GenerationContext& context);

} // namespace nonet
