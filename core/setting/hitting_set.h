#pragma once

#include "core/setting/toil.h"

namespace nonet {

/// At most `size` numbers below `bound`, with one in each of the sets. Empty if there are none, or
/// the toil is over.
std::optional<std::vector<int>> findHittingSet(std::span<const std::vector<int>> sets, int bound,
                                               int size, Toil& toil);

} // namespace nonet
