#pragma once

#include "core/logic/clues/finding.h"
#include "core/logic/sums/equation.h"

#include <bitset>
#include <functional>

namespace nonet::reasons {

/// Bit i stands for the total i.
using Totals = std::bitset<1024>;

/// A digit in a sum, and what it counts for.
struct Summand {
    Digit digit = noDigit;
    int weight = 1;
};

/// What the sides of a Sum can come to, given what their cells can be.
class Sides {
public:
    /// Takes a total, and the digits in the order of cellsOf(). Returns whether to go on.
    using WaySink = std::function<bool(int, std::span<const Digit>)>;

    Sides(const Shape& shape, const Constraint& sum, const CellMap<Digits>& options)
        : shape_(shape), cells_(sum.cells), sum_(std::get<Sum>(sum.form)), options_(options)
    {}

    int count() const { return static_cast<int>(sum_.sides.size()); }
    std::span<const Cell> cellsOf(int side) const;
    int weightOf(int side, Cell cell) const;

    /// The bound of a side, less one cell, in which cells that see each other differ.
    int bound(int side, Extreme extreme, std::optional<Cell> apart = {},
              std::vector<Summand>* summands = nullptr) const;
    /// Exactly those that it can make, or all within its bounds if it has too many ways.
    Totals totalsOf(int side) const;
    /// False if it was stopped, or had too many to go through.
    bool forEachWay(int side, const Totals& wanted, const WaySink& sink) const;

private:
    int boundOfRun(const Sum::Run& run, Extreme extreme, std::optional<Cell> apart,
                   std::vector<Summand>* summands) const;

    const Shape& shape_;
    std::span<const Cell> cells_;
    const Sum& sum_;
    const CellMap<Digits>& options_;
};

/// The one Sum among a clue's constraints, or null.
const Constraint* sumOfClue(const Shape& shape, int clue);

} // namespace nonet::reasons
