#pragma once

#include "core/model/cell_set.h"
#include "core/model/constraints/constraint.h"

#include <optional>

namespace nonet {

struct Term {
    Cell cell{};
    /// At least 1.
    int weight = 1;
};

/// One side of a Sum, as a rule states it.
struct Total {
    Total() = default;
    explicit Total(int number) : constant(number) {}
    explicit Total(std::span<const Cell> cells, int number = 0);

    std::vector<Term> terms;
    int constant = 0;
};

/// The constraint that the sides are equal, with the cells of each cut into few runs of peers.
Constraint sumOf(std::span<const Total> sides, const CellMap<CellSet>& peers);

/// The sides that a Sum was made of.
std::vector<Total> sidesOf(const Constraint& sum);

/// The total of a pair that has only one.
std::optional<int> onlyTotalOf(const Relation& relation, Digits digits);

} // namespace nonet
