#pragma once

#include "core/logic/across/equalities.h"
#include "core/logic/position.h"

namespace nonet {

/// What a clue or a house says: that its cells, each times a weight, make a total.
struct KnownSum {
    /// An index into equalitiesOf(shape), unless it is the sum of a house.
    int equality = 0;
    std::optional<HouseId> house;
    /// It is that sum taken away.
    bool isNegated = false;
    /// A weight may be negative here.
    std::vector<Term> terms;
    int total = 0;
};

KnownSum knownSumOf(int equality, std::span<const Equality> equalities);
KnownSum knownSumOf(HouseId house, const Shape& shape);
KnownSum negated(KnownSum sum);

/// Cells on one side of the scales that all differ, since they share a house or a clue.
struct Bunch {
    std::vector<Cell> cells;
    std::optional<HouseId> house;
    /// 1 on the side that is kept as low as can be, and -1 on the one that is kept as high.
    int sign = 1;
    /// For several cells without a house: an index into Shape::clues().
    int clue = 0;
};

/// The digits with which cells that all differ make least, or with a negative sign most. None if
/// they cannot be filled.
Digits extremeDigitsOf(std::span<const Digits> options, int sign);
Digits extremeDigitsOf(const Bunch& bunch, const Position& position);
int totalOf(Digits digits);

/// Known sums added together. The cells of positive weight make as much as those of negative weight
/// and the total.
class Scales {
public:
    explicit Scales(const Shape& shape) : weights_(shape.cellCount()) {}

    void add(const KnownSum& sum);
    int weightOf(Cell cell) const { return weights_[cell]; }
    int total() const { return total_; }
    /// Those whose weight is not 0.
    const CellSet& cells() const { return cells_; }

    /// The empty cells, each in as many bunches as it counts, which bound their sides closely.
    std::vector<Bunch> bunches(const Position& position) const;

private:
    CellMap<int> weights_;
    CellSet cells_;
    int total_ = 0;
};

} // namespace nonet
