#pragma once

#include "core/logic/patterns/innies.h"
#include "core/logic/patterns/leftovers.h"

namespace nonet {

/// Up to advanced, the order of the steps makes no difference to where they end. So a sweep applies
/// all that it finds, and the common ones build no Step.
class Sweeper {
public:
    /// Between sweeps the position may lose candidates, but not gain any.
    explicit Sweeper(Position& position);

    /// Applies what a level below master adds. False if that changes nothing.
    bool sweep(Level level);
    /// Until the levels from easy to this one change nothing more.
    void sweepUpTo(Level highest);

private:
    bool sweepQuickly(Level level);
    bool sweepSubsets();
    bool sweepCages();
    bool sweepInnies(Technique technique);
    bool sweepLeftovers();

    Position& position_;
    /// For each house and each cage, the total of its candidates when it was last swept.
    std::vector<std::uint64_t> housesSeen_;
    std::vector<std::uint64_t> cagesSeen_;
    std::optional<std::vector<Tally>> tallies_;
    std::optional<std::vector<LeftoverSides>> leftovers_;
};

} // namespace nonet
