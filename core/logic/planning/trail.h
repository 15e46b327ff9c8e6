#pragma once

#include "core/logic/step.h"

namespace nonet {

/// A step, with what the planner has to know to take it later or elsewhere.
struct Offer {
    Offer(Step found, const Position& position, int ownEffort);

    /// Whether it still holds, still changes something, and has all the candidates that its words
    /// speak of.
    bool standsIn(const Position& position) const;
    /// The step, less what it would remove that is gone already.
    Step stepIn(const Position& position) const;

    Step step;
    int effort = 0;
    /// With that of all the steps that it rests on.
    int total = 0;
    std::vector<Candidate> spokenOf;
    /// For a sum: tells it, as it then stood, from any other.
    std::uint64_t sumKey = 0;
};

/// The steps taken from a position, and which of them rest on which.
class Trail {
public:
    static constexpr int noEntry = -1;

    explicit Trail(Position start);

    /// Where the steps have led.
    const Position& position() const { return position_; }
    void take(Offer offer);

    int size() const { return static_cast<int>(entries_.size()); }
    const Offer& at(int entry) const { return entries_[entry].offer; }
    /// The entry that did away with a candidate, or noEntry.
    int removerOf(Candidate candidate) const { return removers_[slotOf(candidate)]; }

    /// The entries that these premises rest on, directly or not, in the order taken.
    std::vector<int> supportOf(std::span<const Candidate> premises) const;
    int effortOfSupport(std::span<const Candidate> premises) const;

private:
    struct Entry {
        Offer offer;
        /// Its support, and itself.
        std::vector<int> lineage;
    };

    int slotOf(Candidate candidate) const
    {
        return indexOf(candidate.cell) * position_.shape().size() + candidate.digit - 1;
    }

    Position position_;
    std::vector<Entry> entries_;
    std::vector<int> removers_;
};

/// The candidates of `position` that the step does away with, by removing or by placing.
std::vector<Candidate> effectsOf(const Step& step, const Position& position);

} // namespace nonet
