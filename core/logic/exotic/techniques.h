#pragma once

#include "core/logic/chains/hunt.h"

namespace nonet::exotic {

using chains::Conclusion;
using chains::Hunt;

/// For a pattern that is drafted in full as it is found.
inline Hunt::Builder asDrafted(Step draft)
{
    return [draft = std::move(draft)](Step& step) {
        step.evidence = draft.evidence;
        step.premises = draft.premises;
    };
}

/// The digit is the one that is removed. The first group is the four cells, starting with the one
/// that sees the rest. Each other group is the places of a further digit, and their house if there
/// are several.
void findWxyzWings(Hunt& hunt);

/// TwoColours, twice over: each supposition starts a colouring, and the two supposed cells see each
/// other. The group is the far end of each.
void findMultiColourings(Hunt& hunt);

/// TwoColours. A link without a house joins the two candidates of a cell.
void findMedusas(Hunt& hunt);
enum class MedusaForm : std::uint8_t {
    Trap,     ///< what is removed clashes with both the first claim and the last
    Clash,    ///< the first claim and the last have one colour, and clash
    EmptyCell ///< the first colour would take every candidate from the cell of the only group
};

/// The digit, base houses and cover houses. The group is the fins, of which there may be none.
void findFrankenFish(Hunt& hunt);

/// Each group is a corner, its wing in the row and its wing in the column, with the digits that
/// must be in one of the three. The base houses are each corner's row and column.
void findFireworks(Hunt& hunt);

/// The first group is the cells. Each other is a house, with the digits that it is counted for.
/// The base houses are the rows of the pattern, and the cover houses its columns.
void findSkLoops(Hunt& hunt);
void findMslses(Hunt& hunt);

/// The groups are the base cells, the targets, the targets' companions, and the cells of the cross
/// lines beyond the band. Each further one is a house that covers a digit there. The base houses
/// are the cross lines, and the cover houses the line and the box of the base cells.
void findExocets(Hunt& hunt);

/// The first four groups are the cells in each box, from the top down; the boxes run clockwise from
/// the top left. The fifth is the cells that have other digits too, with those digits.
void findTridagons(Hunt& hunt);

/// The two groups are the cells that are left of the base houses and of the cover houses, each
/// with the digits that its empty cells must take.
void findSetEquivalences(Hunt& hunt);

} // namespace nonet::exotic
