#pragma once

#include "core/logic/chains/look_ahead.h"

namespace nonet::chains {

/// Shows candidates false by supposing them. Where that leads to no dead end directly, it opens
/// branches inside the supposition, each chosen by looking one supposition ahead.
class Refuter {
public:
    explicit Refuter(const Hunt& hunt);

    LookAhead& lookAhead() { return lookAhead_; }

    /// Empty if the candidate is part of a solution, or needs more work than this.
    std::optional<Reasoning> refute(Candidate candidate, std::int64_t allowance);
    /// Whether an attempt has come upon a solution with this candidate in it.
    bool isViable(Candidate candidate) const
    {
        return viable_[candidate.cell].has(candidate.digit);
    }
    std::int64_t work() const { return lookAhead_.work(); }

private:
    struct Branch {
        DeductionId supposition = noDeduction;
        DeductionId deadEnd = noDeduction;
    };

    /// Opens a branch, follows it to its dead end unless it has to give up, and closes it.
    Branch explore(Candidate candidate);
    /// These return the dead end of the innermost branch, or noDeduction on giving up.
    DeductionId reachDeadEnd();
    /// Empty if the branch goes on without the candidate.
    std::optional<DeductionId> eliminate(Candidate candidate);
    std::optional<DeductionId> advanceWithoutForks();

    const Hunt& hunt_;
    Trial trial_;
    LookAhead lookAhead_;
    CellMap<Digits> viable_;
    std::int64_t workLimit_ = 0;
    std::int64_t hasteFrom_ = 0;
};

} // namespace nonet::chains
