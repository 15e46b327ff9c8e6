#pragma once

#include "core/setting/additions.h"

namespace nonet {

struct Laying {
    std::vector<Addition> additions;
    /// The only one that the puzzle has with them.
    Grid solution;
};

/// Lays clues as a person does: each narrows the puzzle as far as it can without breaking it, and
/// the solution is what is left. Lines that had to fit a solution would be short, and seldom
/// symmetric. Empty if it runs out of room or of work.
std::optional<Laying> layClues(const Puzzle& puzzle, const ClueKind& rule, Symmetry symmetry,
                               Random& random, Toil& toil);

} // namespace nonet
