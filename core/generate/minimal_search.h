#pragma once

#include "core/generate/generation_context.h"

namespace nonet {

/// A draft from which no given can be removed. With a symmetry, such drafts are found by luck, and
/// on a large board there is not enough of that: there, no orbit can be removed as a whole.
Result<Draft, Refusal> searchForMinimal(GenerationContext& context);

/// The effort that a minimal draft takes on a large board, so that its progress can be shown.
std::int64_t effortForLargeMinimal(const Request& request);

} // namespace nonet
