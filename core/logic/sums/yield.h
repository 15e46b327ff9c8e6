#pragma once

#include "core/logic/step.h"
#include "core/logic/sums/equation.h"

namespace nonet {

// What the techniques that work a sum share in putting a step together.

/// What some cells are left with, and the digits that are sure to be among them.
struct Yield {
    std::vector<Cell> cells;
    CellOptions digits{};
    Digits held;

    /// Those of the cells that can take the digit.
    CellSet placesOf(Digit digit, const Position& position) const;
    /// Whether the candidate is lost: by one of the cells, or to a digit that they hold.
    bool rulesOut(Candidate candidate, const Position& position) const;
};

Yield yieldOf(const Equation& equation, const Fillings& fillings);

/// The step with this result and evidence, unless it would change nothing. It relies on all that is
/// known of the cells in the evidence's groups.
std::optional<Step> stepFor(const Yield& yield, Technique technique, const Evidence& evidence,
                            const Position& position);

/// The step that gives the only empty cell of an equation its digit.
std::optional<Step> stepForLastCell(const Equation& equation, Technique technique,
                                    const Evidence& evidence, const Position& position);

/// The same step, but placing a digit, if it leaves one of its own cells with no other.
std::optional<Step> settled(const Step& step, const Position& position);

// Each of these is about how many words it takes to tell a part of a sum.

int wordsForWays(const Shape& shape, const Equation& equation, const Fillings& fillings,
                 const Position& position);
/// How the sums of houses and cages give that of the cells.
int wordsForTally(const Evidence& evidence, const Equation& equation);

} // namespace nonet
