#pragma once

#include "core/logic/chains/deduction.h"

#include <functional>

namespace nonet::chains {

/// Lays a proof out for reading: each link as late as it can be, and outside every branch that it
/// does not depend on. Empty if `isOver` says so on the way.
std::optional<Reasoning> layOut(const Deductions& deductions, DeductionId supposition,
                                DeductionId deadEnd, const std::function<bool()>& isOver = {});

} // namespace nonet::chains
