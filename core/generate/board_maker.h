#pragma once

#include "core/generate/generate.h"
#include "core/model/random.h"

namespace nonet {

/// A full grid, all of it given, on a board with the regions and clues that the request's variant
/// calls for. `request.shape` must be the variant's frame. Empty if none is found, or when stopped.
std::optional<Generated> randomBoard(const Request& request, Random& random,
                                     const std::stop_token& stop = {});

} // namespace nonet
