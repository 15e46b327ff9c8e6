#pragma once

#include "core/logic/inference.h"

namespace nonet::chains {

struct Deduction;
using DeductionPtr = std::shared_ptr<const Deduction>;

/// A claim and all that it rests on. Deductions are shared, so a proof is a net and not a tree.
struct Deduction {
    LinkReason rule{};
    Claim claim;
    std::optional<HouseId> house;
    int set = 0;
    std::vector<DeductionPtr> causes;
    /// Bit n is set if it depends on the supposition that is nested n deep.
    std::uint64_t suppositions = 0;

    bool dependsOn(const Deduction& supposition) const
    {
        return (suppositions & supposition.suppositions) != 0;
    }
};

/// Lays a proof out for reading: each link as late as it can be, and outside every branch that it
/// does not depend on.
Reasoning layOut(const Deduction& supposition, const Deduction& deadEnd);

} // namespace nonet::chains
