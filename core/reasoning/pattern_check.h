#pragma once

#include "core/logic/step.h"
#include "core/reasoning/grounds.h"

namespace nonet {

inline constexpr int mostCellsChecked = 20;

/// What the cells that a player has picked come to.
struct PatternCheck {
    /// A digit of all the cells, and its other places in a house that holds several of them.
    struct Leak {
        HouseId house = 0;
        Digit digit = noDigit;
        std::vector<Cell> cells;
    };

    /// The empty ones.
    CellSet cells;
    Upshot upshot;
    /// The simplest step whose pattern is just these cells. Its result is part of the upshot.
    std::optional<Step> named;

    // Where nothing follows, what the pattern lacks.

    /// If the cells all see each other, the digits that they hold between them.
    Digits sharedDigits;
    /// The narrowest, if a house has few other places.
    std::optional<Leak> leak;
};

/// It goes by what the cells need, by the digits of a house that have no place outside them, and by
/// the clues that they complete. Only a named pattern may rest on the puzzle having one solution.
PatternCheck checkPattern(const Position& position, const CellSet& cells,
                          const std::stop_token& stop = {});

} // namespace nonet
