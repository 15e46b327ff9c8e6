#pragma once

#include "core/logic/across/parts.h"

namespace nonet {

/// The cells that a clue has in one house, or several clues that meet there, and what those let
/// them hold between them.
struct Portion {
    /// One set of digits, in every order that keeps the clues.
    struct Combination {
        Digits digits;
        /// What each of the cells may then be.
        std::vector<Digits> options;
    };

    /// Indices into ClueParts::all.
    std::vector<int> parts;
    /// All the cells of those.
    CellSet read;
    std::vector<Cell> cells;
    CellSet set;
    /// In rising order. None if they are too many to work out.
    std::vector<Combination> combinations;

    /// How many of these digits it holds, however it is filled.
    int fewestOf(Digits digits) const;
    /// Whether a person would write its combinations down.
    bool isListed() const;
    /// About how many it takes to introduce it.
    int words() const;
};

using PortionPtr = std::shared_ptr<const Portion>;

/// Those of two or more empty cells whose combinations are known.
std::vector<PortionPtr> portionsIn(HouseId house, const Position& position);

/// How a step names a portion: its cells, with its part as the subject, or -1 for all the parts
/// that have two of those cells.
Group groupOf(const Portion& portion);
/// The portion that was named so, as it is in this position.
Portion portionNamedBy(const Group& group, const Position& position);

} // namespace nonet
