#pragma once

#include "core/logic/technique.h"

namespace nonet {

/// The id of the variant on which a technique for clues is practised.
std::string_view practiceRulesOf(Technique technique);

} // namespace nonet
