#pragma once

#include "core/logic/across/cell_colouring.h"

namespace nonet {

// A cell's digit is followed as a colour. Where a house keeps the colour to a few cells, it points:
// a cell that must differ from all of those cannot have it. In the end some house has no room for
// the colour that any of a few digits fits, so the cell is none of those.
//
// Evidence: the digits that the colour may stand for, and the cell as the first group. Each other
// group is all the cells of a house, or of a part, its subject, that holds every digit. The last of
// them is the one without room.

/// Which cells cannot be equal, by the rules alone.
class Rivals {
public:
    explicit Rivals(const Position& position);

    /// The cell, and those that clues make equal to it.
    const CellSet& twinsOf(Cell cell) const { return colouring_.colourOf(cell); }
    const CellSet& of(Cell cell) const { return rivals_[cell]; }
    /// Those among `others` that must differ from every one of the cells.
    CellSet ofAll(const CellSet& cells, CellSet others) const;
    /// Where the cell's digit could be, if it is one of these.
    CellSet roomFor(Cell cell, Digits digits) const;

private:
    const Position& position_;
    CellColouring colouring_;
    CellMap<CellSet> rivals_;
};

} // namespace nonet
