#pragma once

#include "core/generate/generation_context.h"

namespace nonet {

/// A draft for a request that names a technique or a rating, and perhaps a level too.
Result<Draft, Refusal> searchDirected(GenerationContext& context);

} // namespace nonet
