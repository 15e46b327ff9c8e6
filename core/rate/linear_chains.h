#pragma once

#include "core/rate/best_chains.h"

namespace nonet::scale {

/// Cycles, and chains by which an assumption leads to its own opposite: 6.5 and up.
void findLinearChains(const Sheet& sheet, BestChains& bestChains);

} // namespace nonet::scale
