#pragma once

#include "core/logic/technique.h"
#include "core/rate/finding.h"

namespace nonet::scale {

/// A direct rule places the hidden single that its eliminations would leave, and keeps none of
/// them.
enum class Effect { Direct, Eliminating };

/// The houses in which one rule for sets has found nothing, while their candidates stay the same.
class BarrenHouses {
public:
    /// Calls search(house) for the others in the order of the scale, until that returns true.
    template <class Search>
    bool findIn(const Position& position, Search search);

private:
    /// Candidates only ever go, so an equal total of their bits means that none has.
    std::array<std::uint32_t, 3 * side> totals_{};
};

// Each returns the first instance in the order of the scale.

std::optional<Finding> hiddenSingle(const Position& position);
std::optional<Finding> nakedSingle(const Position& position);
/// Pointing, then claiming.
std::optional<Finding> lockedDigit(const Position& position, Effect effect);
std::optional<Finding> nakedSet(const Position& position, int size, Rating rating,
                                BarrenHouses& barren);
std::optional<Finding> hiddenSet(const Position& position, int size, Effect effect, Rating rating,
                                 BarrenHouses& barren);
std::optional<Finding> fish(const Position& position, int size, Rating rating);
/// For the techniques that the scale defines just as hints do.
std::optional<Finding> asInHints(const Position& position, Technique technique, Rating rating);

} // namespace nonet::scale
