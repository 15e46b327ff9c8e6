#pragma once

#include "core/logic/patterns/cage_fillings.h"

#include <functional>

namespace nonet {

/// How often each cell of a sum counts. One that is subtracted has a negative weight.
using Weights = std::array<int, maxSize>;

enum class Extreme : std::uint8_t { Least, Greatest };

/// The empty cells of a sum, and what they must come to. Those that see each other must differ.
struct Equation {
    /// The cells of `added`, less those of `subtracted`, come to `whole`.
    Equation(const Position& position, std::span<const Cell> added, int whole,
             std::span<const Cell> subtracted = {});

    int size() const { return static_cast<int>(cells.size()); }
    bool hasSubtraction() const { return addedCount < size(); }
    Weights weights() const;

    /// Those that are added, then those that are subtracted, each in reading order.
    std::vector<Cell> cells;
    int addedCount = 0;
    int total = 0;
    /// All are added, and all see each other.
    bool isDistinct = true;
};

/// A digit for each cell of an equation.
using Fill = std::array<Digit, maxSize>;

enum class Repeats : std::uint8_t { AsRulesAllow, Anywhere };

/// Hands `visit` each way to fill the cells, for as long as it returns true.
void forEachFill(const Shape& shape, const Equation& equation, const CellOptions& options,
                 const std::function<bool(const Fill&)>& visit,
                 Repeats repeats = Repeats::AsRulesAllow);

/// Those ways, or none if there are more than `limit`.
std::vector<Fill> fillsUpTo(std::size_t limit, const Shape& shape, const Equation& equation,
                            const CellOptions& options, Digits required = {});

/// What the ways that use all of `required` have in them. It lists combinations only for cells
/// that all differ. Nothing if there is no way, or too many to go through.
std::optional<Fillings> fillingsOf(const Shape& shape, const Equation& equation,
                                   const CellOptions& options, Digits required = {});

/// More ways than this are too many to read.
inline constexpr std::size_t mostWaysListed = 8;

} // namespace nonet
