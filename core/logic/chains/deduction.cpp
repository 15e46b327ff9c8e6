#include "core/logic/chains/deduction.h"

namespace nonet::chains {

DeductionId Deductions::add(const Head& head, std::span<const Cell> cells,
                            std::span<const DeductionId> causes)
{
    std::uint64_t suppositions = head.rule == LinkReason::Supposed ? 1ULL << head.subject : 0;
    for (const DeductionId cause : causes)
        suppositions |= suppositions_[cause];
    if (head.rule == LinkReason::Refuted)
        suppositions &= ~suppositions_[causes.front()];
    heads_.push_back(head);
    suppositions_.push_back(suppositions);
    cells_.append(cells);
    causes_.append(causes);
    return size() - 1;
}

} // namespace nonet::chains
