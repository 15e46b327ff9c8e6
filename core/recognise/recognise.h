#pragma once

#include "core/model/puzzle.h"
#include "core/recognise/published.h"

#include <stop_token>

namespace nonet {

struct Recognised {
    /// Under the rules that were proved, or else as drawn.
    Puzzle puzzle;
    /// Where the puzzle's first cell lies in the link's grid.
    Location origin;
    /// It has proved rules, and drawings that mean none of them and are not shown.
    bool dropsDrawings = false;
    /// The link's solution breaks the rules that its text states, and is not used.
    bool dropsAnswer = false;
    /// UTF-8. A sentence that states an unknown rule, though the link's keys prove out without it.
    std::string droppedSentence;
};

/// The rules as Nonet words them in a link, by which recognise() knows the link for its own.
std::string ownRulesText(const Shape& shape);

/// Works out the rules from drawings, claims and text together. The work is bounded by counts, so
/// the result is the same on every machine. It fails only where no board can hold the puzzle.
Result<Recognised, LayoutError> recognise(const Published& published,
                                          const std::stop_token& stop = {});

} // namespace nonet
