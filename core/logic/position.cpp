#include "core/logic/position.h"

#include "core/model/candidates.h"

namespace nonet {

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

void Position::restore(Candidate candidate)
{
    if (has(candidate))
        return;
    candidates_[candidate.cell].add(candidate.digit);
    places_[candidate.digit].add(candidate.cell);
    togglePlace(candidate);
}

void Position::togglePlace(Candidate candidate)
{
    for (const Membership& member : shape().membershipsOf(candidate.cell))
        placesInHouse_[slotOf(member.house, candidate.digit)] ^= 1U << member.place;
}

} // namespace nonet
