#pragma once

#include "core/model/puzzle.h"

namespace nonet {

/// What is known part-way through a puzzle: the values so far, and what is still possible.
class Position {
public:
    /// The givens, with every legal candidate.
    explicit Position(Puzzle puzzle);

    const Puzzle& puzzle() const { return puzzle_; }
    const Shape& shape() const { return *puzzle_.shape; }
    const Grid& values() const { return values_; }
    bool isGiven(Cell cell) const { return puzzle_.givens[cell] != noDigit; }
    const CellSet& emptyCells() const { return emptyCells_; }
    bool isFull() const { return emptyCells_.empty(); }

    /// Empty for a filled cell.
    Digits candidates(Cell cell) const { return candidates_[cell]; }
    /// The candidates of an empty cell, or the digit of a filled one.
    Digits options(Cell cell) const
    {
        return values_[cell] == noDigit ? candidates_[cell] : Digits::only(values_[cell]);
    }
    bool has(Candidate candidate) const { return candidates_[candidate.cell].has(candidate.digit); }
    /// The empty cells in which the digit is still possible.
    const CellSet& places(Digit digit) const { return places_[digit]; }
    /// The same within one house, as a mask: bit i stands for the house's cells[i].
    std::uint32_t placesIn(HouseId house, Digit digit) const
    {
        return placesInHouse_[slotOf(house, digit)];
    }

    /// Fills an empty cell, and removes the digit from its peers.
    void place(Candidate candidate);
    void remove(Candidate candidate);
    /// Takes back a removal that no value accounts for.
    void restore(Candidate candidate);

    /// Uniqueness patterns are sound only when this is set: the puzzle has exactly one solution.
    bool isUnique() const { return unique_; }
    void setUnique(bool unique) { unique_ = unique; }

private:
    int slotOf(HouseId house, Digit digit) const { return house * shape().size() + digit - 1; }
    void togglePlace(Candidate candidate);

    Puzzle puzzle_;
    Grid values_;
    CellSet emptyCells_;
    CellMap<Digits> candidates_;
    std::vector<CellSet> places_;
    std::vector<std::uint32_t> placesInHouse_;
    bool unique_ = false;
};

} // namespace nonet
