#pragma once

#include "core/explain/names.h"
#include "core/reasoning/sums/combination_lists.h"

namespace nonet {

struct HouseRemainder;

/// What the window says about the sums of the selected cells.
class TotalWords {
    Q_DECLARE_TR_FUNCTIONS(TotalWords)

public:
    /// What several cells add up to, and what that leaves of their houses. Empty on a board without
    /// sums.
    static QString selection(const Shape& shape, const Grid& values, const CellSet& cells,
                             Notation notation);
    /// What stands before the list, or in its place.
    static QString heading(const CombinationList& list, const Shape& shape);
    /// "1+6", or "1+6=7" where the totals vary.
    static QString combination(const SumCombination& combination, const CombinationList& list);

private:
    static QStringList houses(const HouseRemainder& remainder, const Names& names);
};

} // namespace nonet
