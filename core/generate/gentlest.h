#pragma once

#include "core/generate/variant.h"

namespace nonet {

/// A solve path that stays below this technique ignores one of the variant's rules of clues.
Technique simplestTechniqueFor(Variant variant);

} // namespace nonet
