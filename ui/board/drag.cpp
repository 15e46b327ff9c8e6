#include "ui/board/drag.h"

namespace nonet {

std::vector<Cell> cellsDraggedOver(const BoardGeometry& geometry, const QLineF& way)
{
    std::vector<Cell> cells;
    const int steps = 1 + static_cast<int>(way.length() * 4 / geometry.pitch());
    for (int step = 1; step <= steps; ++step) {
        const QPointF point = way.pointAt(double(step) / steps);
        const std::optional<Cell> cell = geometry.cellAt(point);
        if (cell && (cells.empty() || cells.back() != *cell)
            && QLineF(point, geometry.cellRect(*cell).center()).length() < geometry.pitch() / 2)
            cells.push_back(*cell);
    }
    return cells;
}

} // namespace nonet
