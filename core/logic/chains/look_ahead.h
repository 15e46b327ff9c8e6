#pragma once

#include "core/logic/chains/hunt.h"
#include "core/logic/chains/prober.h"

namespace nonet::chains {

/// Two candidates of which exactly one is true, and what supposing each leads to.
struct Fork {
    struct Side {
        Candidate candidate;
        /// How many facts follow from it.
        int gain = 0;
        bool fails = false;
    };
    /// The one that is likelier to be false, and easier to refute.
    Side weaker;
    Side stronger;
};

/// Looks one supposition beyond where a trial stands. What it says is incomplete if the hunt is
/// over.
class LookAhead {
public:
    LookAhead(const Hunt& hunt, Trial& trial);

    /// The most promising first: those that fail, then those that lead furthest both ways.
    std::vector<Fork> forks();
    /// What follows from a candidate. The trial must stand where it did at the last forks().
    Fork::Side probe(Candidate candidate);
    /// The weaker sides of the forks that fail, in their order, or else that of the first fork.
    std::vector<Candidate> suspects();

    /// The facts that the trial has gone through, and those that it has been spared.
    std::int64_t work() const { return trial_.work() + workSpared_; }

private:
    std::vector<Fork> unsortedForks();
    std::vector<Candidate> findSuspects();

    const Hunt& hunt_;
    Trial& trial_;
    std::optional<Prober> prober_;
    /// For each candidate, what it leads to. The gain is 0 except while the forks are listed.
    std::vector<Fork::Side> probed_;
    std::int64_t workSpared_ = 0;
};

} // namespace nonet::chains
