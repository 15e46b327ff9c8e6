#pragma once

#include "core/logic/patterns/cage_fillings.h"

#include <functional>

namespace nonet {

/// As little of what some cells can no longer be as a reader needs to be told.
struct Limits {
    /// What none of them can be.
    Digits common;
    /// What each is then taken to have left.
    CellOptions options{};
};

/// `open` is what the cells could be if nothing were said. `suffice` tells whether some options are
/// narrow enough for the argument, as the cells' real ones must be.
Limits limitsThatMatter(std::span<const Digits> real, Digits open,
                        const std::function<bool(const CellOptions&)>& suffice);

} // namespace nonet
