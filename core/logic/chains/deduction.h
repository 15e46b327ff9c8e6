#pragma once

#include "core/logic/inference.h"

namespace nonet::chains {

/// An index into Deductions.
using DeductionId = int;
inline constexpr DeductionId noDeduction = -1;

/// Claims, each with the earlier ones that it rests on. They are shared, so a proof is a net and
/// not a tree. One may have a million, so they lie in a few blocks, which are freed at once.
class Deductions {
public:
    /// All of a deduction but its cells and its causes.
    struct Head {
        LinkReason rule{};
        bool holds = false;
        Digits digits;
        /// The depth for Supposed, the house for LastPlace and NoPlace, and otherwise Link::set.
        int subject = 0;
    };

    DeductionId add(const Head& head, std::span<const Cell> cells,
                    std::span<const DeductionId> causes = {});

    int size() const { return static_cast<int>(heads_.size()); }
    const Head& headOf(DeductionId id) const { return heads_[id]; }
    std::span<const Cell> cellsOf(DeductionId id) const { return cells_[id]; }
    std::span<const DeductionId> causesOf(DeductionId id) const { return causes_[id]; }
    /// Bit n is set if it depends on the supposition that is nested n deep.
    std::uint64_t suppositionsOf(DeductionId id) const { return suppositions_[id]; }
    bool dependsOn(DeductionId id, DeductionId supposition) const
    {
        return (suppositions_[id] & suppositions_[supposition]) != 0;
    }

private:
    std::vector<Head> heads_;
    std::vector<std::uint64_t> suppositions_;
    Lists<Cell> cells_;
    Lists<DeductionId> causes_;
};

} // namespace nonet::chains
