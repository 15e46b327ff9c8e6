#pragma once

#include "core/model/cage_totals.h"

#include <QCoreApplication>

namespace nonet {

/// What the window says about cages as they stand.
class CageWords {
    Q_DECLARE_TR_FUNCTIONS(CageWords)

public:
    /// For a selection within one cage, the combinations still possible; for several cells, their
    /// sum. A sentence each, and none on a board without cages.
    static QStringList selection(const Puzzle& puzzle, const Grid& values, const CellSet& cells);

private:
    static QString combinations(const Puzzle& puzzle, const Grid& values, const Cage& cage);
};

} // namespace nonet
