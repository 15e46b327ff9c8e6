#pragma once

#include "core/model/cell_set.h"
#include "core/vision/digits/alphabet.h"

namespace nonet::vision {

/// Where notes are looked for.
struct NoteSearch {
    CellSet cells;
    /// Those that have the sum of a cage in their corner.
    CellSet withSum;
    /// How far from a cell's sides its lines and outlines end, in the sheet's pixels.
    int inset = 0;
    /// A photograph has dirt, grain and the other side of the page.
    bool isPhotograph = false;
    /// The side of a cell in the picture itself.
    float pitch = 0;
};

/// A cell with any mark that is not read surely gets no notes: one that is missing would look as if
/// the player had ruled it out.
CellMap<Digits> readNotes(const Sheet& sheet, const NoteSearch& search, const Alphabet& alphabet,
                          Networks& networks);

} // namespace nonet::vision
