#pragma once

#include "core/solve/general/network.h"

#include <optional>

namespace nonet {

/// Chooses where to guess: the cell with the fewest options for its weight, which it learns from
/// the search's dead ends. A cell weighs more the more broken rules it has lately had a part in,
/// and the more of its own guesses fail at once. That keeps the search on the hard core of a
/// puzzle. All of it is in whole numbers, so that every machine makes the same choices.
class Branching {
public:
    explicit Branching(const Network& network);

    void blame(Cell cell) { cells_[cell].trouble += unit_; }
    /// Takes note of a guess in the cell, or of its opposite, and of whether the board survived it.
    void record(Cell cell, bool survived);

    /// Nothing if every cell has one digit.
    std::optional<Candidate> nextGuess(const CellMap<Digits>& options) const;
    /// How good a guess among these digits of the cell is; 0 if there is no choice.
    std::uint64_t scoreOf(Cell cell, Digits options) const;

private:
    struct Record {
        std::uint32_t trouble = 0;
        /// They start as if half of a few tries had failed.
        std::uint32_t failures = 4;
        std::uint32_t tries = 8;
        /// Their ratio, in 256ths.
        std::uint32_t failureRate = 128;

        std::uint64_t weight() const { return std::uint64_t{trouble} * failureRate; }
    };

    /// A digit of the cell that has only one other place in one of its houses.
    Digits digitsWithTwoPlaces(Cell cell, const CellMap<Digits>& options) const;

    const Network& network_;
    CellMap<Record> cells_;
    /// What a dead end counts for. It grows with each, so that the old ones fade.
    std::uint32_t unit_;
};

} // namespace nonet
