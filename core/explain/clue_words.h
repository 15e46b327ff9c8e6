#pragma once

#include "core/model/breach.h"

#include <QCoreApplication>
#include <QStringList>

namespace nonet {

/// What is said of a puzzle's clues, whatever their rules.
class ClueWords {
    Q_DECLARE_TR_FUNCTIONS(ClueWords)

public:
    /// Why the clue is broken.
    static QString breach(const Shape& shape, const Grid& grid, const Breach& breach);
    /// A phrase for each clue on the cell: "bulb of a thermometer, cell 1 of 4".
    static QStringList onCell(const Shape& shape, Cell cell);
};

} // namespace nonet
