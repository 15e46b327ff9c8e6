#pragma once

#include "ui/paint/art/pieces.h"

#include <span>

class QPainter;

namespace nonet {

/// Where and how pieces are painted, in a painter's units.
struct Easel {
    /// The board's top left corner, and the width of a cell.
    QPointF origin;
    double pitch = 0;
    /// Each unit is a pixel, and level and upright edges are to lie on whole ones.
    bool isCrisp = false;
    /// The elements that stand out, in rising order. If there are any, the rest fade.
    std::vector<int> lit;
    /// Those that are not painted, also in rising order.
    std::vector<int> leftOut;

    bool operator==(const Easel&) const = default;
};

void paintPieces(QPainter& painter, std::span<const Piece> pieces, const Easel& easel,
                 const Theme& theme, bool smooths = true);

} // namespace nonet
