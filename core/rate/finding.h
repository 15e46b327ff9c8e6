#pragma once

#include "core/logic/position.h"
#include "core/rate/rating.h"

#include <cmath>

/// The rules of the rating scale. They differ from the techniques of core/logic in what they cover
/// and in the order of their search, both of which the scale fixes.
namespace nonet::scale {

inline constexpr int side = 9;

// Where each kind of house starts in Shape::houses().
inline constexpr HouseId boxes = 0;
inline constexpr HouseId rows = side;
inline constexpr HouseId columns = 2 * side;

/// A step, stripped to what the rating needs.
struct Finding {
    Rating rating;
    std::optional<Candidate> placed;
    std::vector<Candidate> removed;
};

/// The scale orders rival steps by ratings that it sums as doubles, so that 6.6 + 0.1 comes before
/// 6.5 + 0.2. We do the same sums, and round only the winner.
inline Rating rounded(double rating) { return {static_cast<int>(std::lround(rating * 10))}; }

/// A step must change the grid.
std::optional<Finding> ifItRemoves(Finding finding);

int emptyCountIn(const Position& position, HouseId house);

/// Adds those of `digits` that the cell, or each of the cells, still has.
void collect(std::vector<Candidate>& candidates, const Position& position, Cell cell,
             Digits digits);
void collect(std::vector<Candidate>& candidates, const Position& position, const CellSet& cells,
             Digits digits);

} // namespace nonet::scale
