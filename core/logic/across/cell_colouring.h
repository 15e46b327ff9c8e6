#pragma once

#include "core/logic/position.h"

#include <set>

namespace nonet {

/// Why two cells hold the same digit.
struct Tie {
    Cell one{};
    Cell other{};
    /// The house in which `other` is the only room for the digit of `one`. Without, a clue says so.
    std::optional<HouseId> house;
    /// The earlier ties that it rests on, directly or not.
    std::set<int> causes;
    /// The cells whose candidates it relies on.
    CellSet read;
};

/// Which cells are known to hold the same digit, though not which digit, as a player colours them.
class CellColouring {
public:
    /// Starts with the ties that clues state.
    explicit CellColouring(const Position& position);

    const std::vector<Tie>& ties() const { return ties_; }
    const CellSet& colourOf(Cell cell) const { return colours_[cell]; }
    /// Its peers, and the cells that a clue keeps from being equal to it.
    const CellSet& unlike(Cell cell) const { return unlike_[cell]; }
    void add(Tie tie);

    /// The cells that cannot hold the same digit as this one.
    CellSet strangersTo(Cell cell) const;
    /// The tie that says that only `room` can hold the cell's digit in the house.
    Tie tieThrough(HouseId house, Cell cell, const CellSet& room) const;
    /// The ties that join two cells of one colour, and those that they rest on.
    std::set<int> tiesBetween(Cell one, Cell other) const;

private:
    const Position& position_;
    std::vector<Tie> ties_;
    CellMap<CellSet> colours_;
    CellMap<CellSet> unlike_;
    CellMap<std::vector<int>> tiesAt_;
};

/// The clue that makes two cells equal, if there is one.
std::optional<int> clueThatEquates(Cell one, Cell other, const Shape& shape);

} // namespace nonet
