#pragma once

#include "core/model/cell.h"

#include <span>

namespace nonet {

/// The digits that have at least one, two, three and four places among some cells.
struct PlaceCounts {
    PlaceCounts(std::span<const Cell> cells, const CellMap<Digits>& options)
    {
        for (const Cell cell : cells) {
            const Digits digits = options[cell];
            often |= thrice & digits;
            thrice |= twice & digits;
            twice |= once & digits;
            once |= digits;
            placed |= (digits.bits() & (digits.bits() - 1)) == 0 ? digits : Digits();
        }
    }

    Digits once;
    Digits twice;
    Digits thrice;
    Digits often;
    /// Those that are alone in a cell.
    Digits placed;
};

} // namespace nonet
