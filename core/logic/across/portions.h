#pragma once

#include "core/logic/across/parts.h"

namespace nonet {

/// The cells that a clue has in one house, and what that clue lets them hold between them.
struct Portion {
    /// One set of digits, in every order that keeps the clue.
    struct Combination {
        Digits digits;
        /// What each of the cells may then be.
        std::vector<Digits> options;
    };

    /// An index into ClueParts::all.
    int part = 0;
    std::vector<Cell> cells;
    CellSet set;
    /// In rising order. None if they are too many to work out.
    std::vector<Combination> combinations;

    /// How many of these digits it holds, however it is filled.
    int fewestOf(Digits digits) const;
    /// Whether a person would write its combinations down.
    bool isListed() const;
};

using PortionPtr = std::shared_ptr<const Portion>;

/// Those of two or more empty cells whose combinations are known.
std::vector<PortionPtr> portionsIn(HouseId house, const Position& position);

/// How a step names a portion: its cells, with its part as the subject.
Group groupOf(const Portion& portion);
/// The portion that was named so, as it is in this position.
Portion portionNamedBy(const Group& group, const Position& position);

} // namespace nonet
