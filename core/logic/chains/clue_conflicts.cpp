#include "core/logic/chains/clue_conflicts.h"

#include "core/logic/patterns/cage_fillings.h"
#include "core/logic/patterns/clue_fit.h"

namespace nonet::chains {
namespace {

/// With more, a reader could not check a link at a glance.
constexpr int mostOpenCellsInLink = 4;

void addCageConflicts(const Position& position, const Cage& cage,
                      std::vector<ClueConflict>& conflicts)
{
    const Remainder rest(position, cage.cells, cage.sum);
    if (cage.sum == 0 || rest.cells.size() != 2)
        return;
    for (const Digit one : position.candidates(rest.cells[0])) {
        for (const Digit other : position.candidates(rest.cells[1]).without(one)) {
            if (one + other != rest.sum)
                conflicts.push_back({{rest.cells[0], one}, {rest.cells[1], other}});
        }
    }
}

void addConstraintConflicts(const Position& position, int index, CellMap<Digits>& options,
                            std::vector<ClueConflict>& conflicts)
{
    const Shape& shape = position.shape();
    const Constraint& constraint = shape.constraints()[index];
    if (!needsFitting(constraint, shape))
        return;
    const CellSet open = CellSet(constraint.cells) & position.emptyCells();
    if (open.count() > mostOpenCellsInLink)
        return;
    const auto addAllWith = [&](Candidate supposed) {
        for (const Cell cell : constraint.cells)
            options[cell] = position.options(cell);
        options[supposed.cell] = {supposed.digit};
        if (fitOptions(constraint, options) == Narrowing::Broken)
            return;
        for (const Cell cell : open - CellSet{supposed.cell}) {
            for (const Digit digit : position.candidates(cell) - options[cell]) {
                if (digit != supposed.digit || !shape.sees(supposed.cell, cell))
                    conflicts.push_back({supposed, {cell, digit}, index});
            }
        }
    };
    for (const Cell cell : open) {
        for (const Digit digit : position.candidates(cell))
            addAllWith({cell, digit});
    }
}

} // namespace

std::vector<ClueConflict> clueConflictsIn(const Position& position)
{
    const Shape& shape = position.shape();
    std::vector<ClueConflict> conflicts;
    for (const Cage& cage : shape.cages())
        addCageConflicts(position, cage, conflicts);
    CellMap<Digits> options(shape.cellCount());
    for (int index = 0; index < std::ssize(shape.constraints()); ++index)
        addConstraintConflicts(position, index, options, conflicts);
    return conflicts;
}

} // namespace nonet::chains
