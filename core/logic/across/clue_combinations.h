#pragma once

#include "core/logic/across/clash.h"
#include "core/logic/across/portions.h"

namespace nonet {

// The combinations of up to three clues in one house must not share a digit, and must leave the
// rest of the house enough. Few go together.
//
// Evidence: the base house, and a group for each portion. The form is a CombinationsForm.

enum class CombinationsForm : std::uint8_t { AmongClues, WithTheHouse };

/// A combination for each of some portions, with no digit in two.
struct Lineup {
    std::vector<const Portion::Combination*> chosen;
    Digits digits;
    /// What it does to the rest of the house, if that has been looked at.
    std::optional<Clash> clash;
};

/// All there are, or one more than a person would list.
std::vector<Lineup> lineupsOf(std::span<const Portion* const> portions);

/// Gives each lineup its clash, if it has one.
void tryInHouse(std::span<Lineup> lineups, std::span<const Portion* const> portions, HouseId house,
                const Position& position);

} // namespace nonet
