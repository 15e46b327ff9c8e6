#include "core/model/candidates.h"

namespace nonet {
namespace {

void excludeValuesAmong(std::span<const Cell> cells, const Grid& values,
                        CellMap<Digits>& candidates)
{
    // An empty cell sets bit 0, which the shift drops: no branch to mispredict.
    std::uint32_t taken = 0;
    for (const Cell cell : cells)
        taken |= 1U << values[cell];
    for (const Cell cell : cells)
        candidates[cell] -= Digits::fromBits(taken >> 1);
}

} // namespace

CellMap<Digits> legalCandidates(const Puzzle& puzzle, const Grid& values)
{
    const Shape& shape = *puzzle.shape;
    CellMap<Digits> candidates(shape.cellCount());
    for (const Cell cell : shape.cells()) {
        if (values[cell] == noDigit)
            candidates[cell] = puzzle.allowedIn(cell);
    }
    for (const House& house : shape.houses())
        excludeValuesAmong(house.cells, values, candidates);
    for (const Constraint& constraint : shape.constraints()) {
        if (std::holds_alternative<Distinct>(constraint.form))
            excludeValuesAmong(constraint.cells, values, candidates);
    }
    return candidates;
}

} // namespace nonet
