#pragma once

#include "core/play/game.h"

namespace nonet {

/// Why a key can do nothing where it is pressed.
enum class Obstacle : std::uint8_t {
    Given,
    /// A note, where the player has entered a value.
    Filled,
    /// The board has no such digit.
    TooHigh
};

/// Empty if any of the cells can take the digit. `noDigit` stands for clearing them.
std::optional<Obstacle> obstacleTo(const Game& game, const CellSet& cells, Layer layer,
                                   Digit digit);

} // namespace nonet
