#include "core/logic/position.h"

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

Position::Position(Puzzle puzzle)
    : puzzle_(std::move(puzzle)), values_(puzzle_.givens),
      candidates_(legalCandidates(puzzle_, values_)), places_(shape().size() + 1),
      placesInHouse_(shape().houseCount() * shape().size())
{
    for (const Cell cell : shape().cells()) {
        if (values_[cell] == noDigit)
            emptyCells_.add(cell);
    }
    for (const Cell cell : emptyCells_) {
        for (const Digit digit : candidates_[cell]) {
            places_[digit].add(cell);
            togglePlace({cell, digit});
        }
    }
}

void Position::place(Candidate candidate)
{
    const auto [cell, digit] = candidate;
    assert(values_[cell] == noDigit);
    values_[cell] = digit;
    emptyCells_.remove(cell);
    for (const Digit other : candidates(cell))
        remove({cell, other});
    for (const Cell peer : shape().peers(cell) & places(digit))
        remove({peer, digit});
}

void Position::remove(Candidate candidate)
{
    if (!has(candidate))
        return;
    candidates_[candidate.cell].remove(candidate.digit);
    places_[candidate.digit].remove(candidate.cell);
    togglePlace(candidate);
}

void Position::togglePlace(Candidate candidate)
{
    for (const Membership& member : shape().membershipsOf(candidate.cell))
        placesInHouse_[slotOf(member.house, candidate.digit)] ^= 1U << member.place;
}

} // namespace nonet
