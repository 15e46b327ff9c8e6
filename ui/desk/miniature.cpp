#include "ui/desk/miniature.h"

#include "ui/paint/painter.h"

#include <QPainter>

namespace nonet {

void paintMiniature(QPainter& painter, const QRect& area, const ShapePtr& shape, Theme theme)
{
    // So small a picture needs firmer shading, and softer lines.
    theme.shade = theme.sameValueTint;
    theme.heavyLine = theme.quietText;
    paintBoard(painter, BoardGeometry(*shape, area, 1 / painter.device()->devicePixelRatioF()),
               Scene::of(emptyPuzzle(shape)), theme);
}

} // namespace nonet
