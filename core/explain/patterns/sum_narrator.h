#pragma once

#include "core/explain/patterns/narrator.h"
#include "core/logic/patterns/cage_fillings.h"

namespace nonet {

/// What cages, innies and outies share in wording cells that must make a sum.
class SumNarrator : public Narrator {
    Q_DECLARE_TR_FUNCTIONS(SumNarrator)

public:
    using Narrator::Narrator;

protected:
    /// Says of each digit removed what it would leave for the other cells to make.
    void concludeBySum(const Remainder& rest);
    /// The result alone, cell by cell.
    void concludeByCell();
};

} // namespace nonet
