#pragma once

#include "core/generate/generation_context.h"

namespace nonet {

/// For a request whose variant has rules of clues.
Result<Draft, Refusal> searchWithClueRules(GenerationContext& context);

} // namespace nonet
