#pragma once

#include "core/generate/generation_context.h"

namespace nonet {

/// A draft of exactly this level.
Result<Draft, Refusal> searchForLevel(GenerationContext& context, Level level);

} // namespace nonet
