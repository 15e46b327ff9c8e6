#pragma once

#include "core/vision/digits/alphabet.h"

namespace nonet::vision {

/// The network sees one cell at a time, but whether a small digit is a value or a note depends on
/// the size of the others. This settles that, and reads small handwriting again, enlarged.
void lookAgain(CellMap<Glance>& glances, const Sheet& sheet, const Alphabet& alphabet,
               Networks& networks, bool isFlat);

/// For a grid with lines drawn through its cells, which pass for a 1, a 7 or an L.
void dropAllButPlainPrint(CellMap<Glance>& glances, const Sheet& sheet);

} // namespace nonet::vision
