#pragma once

#include "core/setting/additions.h"
#include "core/setting/referee.h"

namespace nonet {

/// Additions that finish a puzzle.
struct Fitting {
    std::vector<const Addition*> additions;
    /// By how many levels it is easier than wanted.
    int shortfall = 0;

    int count() const;
    /// The less, the better.
    std::pair<int, int> cost() const { return {shortfall, count()}; }
};

/// Chooses, among additions that one solution keeps, few that finish a puzzle.
class Fitter {
public:
    /// All the arguments must outlive it.
    Fitter(const Puzzle& puzzle, const Grid& solution, std::span<const Addition> pool,
           Referee& referee, Random& random, Toil& toil)
        : puzzle_(puzzle), solution_(solution), pool_(pool), referee_(referee), random_(random),
          toil_(toil)
    {}

    /// Thins out all that has room together. It is quick, and with givens it cannot fail.
    std::optional<Fitting> fromAll();
    /// Takes some of them away, and adds what is most telling until it is finished again.
    std::optional<Fitting> refit(Fitting fitting, int dropped);

private:
    using Chosen = std::vector<const Addition*>;

    std::optional<int> shortfallOf(const Chosen& chosen);
    /// Those that have room beside the chosen, in random order.
    Chosen offersBeside(const Chosen& chosen);
    /// Null if none helps.
    const Addition* mostTelling(const Chosen& chosen);
    const Addition* mostNarrowing(Chosen chosen, std::span<const Addition* const> offers);
    const Addition* gentlest(Chosen chosen, std::span<const Addition* const> offers);
    Fitting thinned(Fitting fitting);

    const Puzzle& puzzle_;
    const Grid& solution_;
    std::span<const Addition> pool_;
    Referee& referee_;
    Random& random_;
    Toil& toil_;
};

} // namespace nonet
