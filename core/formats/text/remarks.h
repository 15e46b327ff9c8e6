#pragma once

#include "core/formats/leftovers.h"
#include "core/formats/text/line.h"

namespace nonet {

/// Records text that lies beside a puzzle, unless it only numbers, dates or grades the puzzle.
void noteRemark(std::string_view text, Leftovers& leftovers);

/// Records a line of signs, unless it is a frame or a rule.
void noteSigns(std::string_view text, Leftovers& leftovers);

/// Records what a line amid a grid has besides cells: a remark, or brackets round some digits.
void noteRemarkInRow(const Line& line, Leftovers& leftovers);

} // namespace nonet
