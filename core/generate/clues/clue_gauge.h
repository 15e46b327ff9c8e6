#pragma once

#include "core/generate/hardness.h"

namespace nonet {

/// How a puzzle with clues compares with the level or the technique of the request, or, if that
/// names neither, whether it has one solution. It notes near misses in the context.
Hardness hardnessOf(const Puzzle& puzzle, GenerationContext& context);

/// Whether whatever ClueFiller::narrowed finishes is no harder than the request allows.
bool allowsPlainNarrowing(const Request& request);

/// Whether singles that ignore the clues of the request's variant stall early, and there are
/// several solutions without those clues.
bool cluesMatter(const Puzzle& puzzle, GenerationContext& context);
/// Whether there are several solutions without any one of the variant's rules of clues.
bool eachRuleMatters(const Puzzle& puzzle, GenerationContext& context);

} // namespace nonet
