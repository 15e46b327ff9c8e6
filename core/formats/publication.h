#pragma once

#include "core/formats/read.h"
#include "core/play/board.h"
#include "core/recognise/published.h"

namespace nonet {

/// All that a link holds, before its rules are known.
struct Publication {
    Published published;
    Details details;
    /// A player's entries and notes, over the link's whole grid. Empty if there are none.
    Board progress;
    /// It draws more than named clues and coloured cells, so that leaving some out needs a word.
    bool hasLooseDrawings = true;
};

/// The game under the rules that can be proved, or else as drawn.
Entry openPublication(const Publication& publication, Leftovers& leftovers);

} // namespace nonet
