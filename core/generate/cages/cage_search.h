#pragma once

#include "core/generate/generation_context.h"

namespace nonet {

/// Whether the request is for a killer without givens. A beginner's techniques make no use of sums,
/// so such a killer has givens, and is searched for like any other puzzle.
bool needsOnlyCages(const Request& request);

Result<Draft, Refusal> searchForCages(GenerationContext& context);

} // namespace nonet
