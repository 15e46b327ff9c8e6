#pragma once

#include "core/logic/position.h"

namespace nonet {

/// The empty cells of a group with a known sum, and what they must add up to.
struct Remainder {
    Remainder(const Position& position, std::span<const Cell> all, int total);

    std::vector<Cell> cells;
    int sum = 0;
    /// The values in the group's other cells.
    Digits placed;
};

/// Each set of `count` of the digits that adds up to `sum`, or nothing if there are too many to be
/// of use.
std::optional<std::vector<Digits>> combinationsOf(Digits digits, int count, int sum);

/// Some digits for each of a few cells, in their order.
using CellOptions = std::array<Digits, maxSize>;

CellOptions optionsIn(const Position& position, std::span<const Cell> cells);

/// The ways to finish a cage with the candidates that its cells have.
struct Fillings {
    /// The sets of digits that some way uses: never none.
    std::vector<Digits> combinations;
    /// For each cell of the remainder, the digits that some way puts there.
    CellOptions digits{};
};

/// Only the ways that use all of `required` count. Nothing for a cage that is full, has no sum,
/// cannot be finished, or has too many ways.
std::optional<Fillings> fillingsOf(const Position& position, const Remainder& rest,
                                   Digits required = {});

/// The same for cells that must differ, and have these options.
std::optional<Fillings> fillingsOf(std::span<const Digits> options, int sum, Digits required = {});

/// The ways to share one of the combinations out among such cells.
Fillings dealOut(std::span<const Digits> options, std::span<const Digits> combinations);

/// The digits that every one of the combinations has.
Digits commonDigits(std::span<const Digits> combinations);

} // namespace nonet
