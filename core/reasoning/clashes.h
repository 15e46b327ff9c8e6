#pragma once

#include "core/logic/position.h"

namespace nonet {

/// Narrows the options for as long as a constraint takes any. False if one cannot be kept.
bool settle(std::span<const Constraint* const> constraints, CellMap<Digits>& options);

/// Puts suppositions to the clues of a position, one constraint at a time.
class ClueProbe {
public:
    /// The position must outlive it.
    explicit ClueProbe(const Position& position);

    /// Whether a clue cannot be kept with both candidates true, or with both false.
    bool barsBoth(Candidate one, Candidate other, bool areTrue);
    /// Whether they cannot both be true, although no clue between them bars either alone.
    bool clash(Candidate one, Candidate other);

private:
    bool allows(const Constraint& constraint, std::initializer_list<Candidate> supposed,
                bool areTrue);
    template <class Test>
    bool anyConstraintBetween(Cell one, Cell other, Test test) const;

    const Position& position_;
    CellMap<Digits> options_;
};

} // namespace nonet
