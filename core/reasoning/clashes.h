#pragma once

#include "core/logic/position.h"

namespace nonet {

/// Narrows the options for as long as the constraint takes any. False if it cannot be kept.
bool settle(const Constraint& constraint, CellMap<Digits>& options);

/// Puts suppositions to the clues of a position, one constraint at a time.
class ClueProbe {
public:
    /// The position must outlive it.
    explicit ClueProbe(const Position& position);

    /// A clue that cannot be kept with both candidates true, or with both false: an index into
    /// Shape::clues().
    std::optional<int> clueAgainst(Candidate one, Candidate other, bool areTrue);
    /// Whether they cannot both be true, although no clue between them bars either alone.
    bool clash(Candidate one, Candidate other);

private:
    bool allows(const Constraint& constraint, std::initializer_list<Candidate> supposed,
                bool areTrue);
    template <class Test>
    std::optional<int> firstClueBetween(Cell one, Cell other, Test test) const;

    const Position& position_;
    CellMap<Digits> options_;
};

} // namespace nonet
