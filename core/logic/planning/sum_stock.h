#pragma once

#include "core/logic/planning/goal.h"
#include "core/logic/planning/trail.h"

#include <unordered_set>

namespace nonet {

/// Keeps the offers of a technique that works sums up to date, by working only the sums whose cells
/// have changed.
class SumStock {
public:
    /// Drops the offers whose sums have changed, and hands `consider` each new step. That may add
    /// one offer.
    void refresh(Technique technique, const Position& now, std::vector<Offer>& offers,
                 const std::function<void(Step)>& consider);
    /// An offer may use only part of its sum, which is to be worked again once that is taken.
    void release(const Offer& offer) { worked_.erase(offer.sumKey); }

private:
    /// The keys of the sums that have nothing more to give as they stand.
    std::unordered_set<std::uint64_t> worked_;
};

// A sum has as many uses as it has results, and each may need less of the trail. `scratch` is as
// for leaningOnLeast.

/// The step with which the sum reaches the goal, if it does.
std::optional<Step> lastStepOfSum(const Step& sum, const Goal& goal, const Trail& trail,
                                  Position& scratch);
/// The step with which the sum removes anything new.
Step nextStepOfSum(Step sum, const Trail& trail, Position& scratch);

} // namespace nonet
