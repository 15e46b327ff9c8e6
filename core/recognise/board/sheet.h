#pragma once

#include "core/recognise/board/frame.h"

namespace nonet::recognition {

/// The puzzle proper, cut out of a link's grid. Cells and spots count from its own corner.
struct Sheet {
    Frame frame;
    /// The highest digit.
    int size = 0;
    Grid givens;
    /// Only for a sukaku.
    CellMap<Digits> allowed;
    /// Its claims include diagonals, unseen groups and given marks. Its artwork includes what is
    /// printed in the margin, and givens that are no digits.
    AsDrawn drawn;
    /// The heavy outlines, for a board that does not have them as its regions.
    art::Artwork outlines;
    /// Something in the link may be a rule, and is neither drawn nor in the text.
    bool hasLooseEnds = false;
};

Sheet cutOut(const Published& published, Frame frame);

} // namespace nonet::recognition
