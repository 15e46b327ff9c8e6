#pragma once

#include "core/model/shape.h"

#include <QString>

namespace nonet {

/// A sentence about something that is drawn on a cell or beside it. It tells only what can be
/// seen once the cells that it `needs` are clear of fog.
struct Remark {
    QString sentence;
    std::vector<Cell> needs;
};

/// For a puzzle as drawn, in the order of its artwork.
CellMap<std::vector<Remark>> remarksOn(const Shape& shape);

/// What a screen reader says is drawn at a cell, given that cell's remarks.
QString drawnAt(Cell cell, std::span<const Remark> remarks, const CellSet& fogged);

} // namespace nonet
