#pragma once

#include "core/model/shape.h"
#include "core/vision/digits/alphabet.h"

namespace nonet::vision {

/// The pencil marks of the cells without a value. A cell with any mark that is not read surely gets
/// none: a note that is missing would look like one that the player has ruled out.
CellMap<Digits> readNotes(const Sheet& sheet, const Shape& shape, const Grid& values,
                          const Alphabet& alphabet, Networks& networks, bool isFlat);

} // namespace nonet::vision
