#pragma once

#include "core/explain/explanation.h"

namespace nonet {

/// A net may take thousands of pages, so its words alone look out for a stop.
Explanation explainForcingNet(const Step& step, const Position& position, Notation notation,
                              const std::stop_token& stop);

} // namespace nonet
