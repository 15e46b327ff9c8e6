#include "ui/desk/miniature.h"

#include "core/explain/rule_set_words.h"
#include "ui/paint/painter.h"
#include "ui/paint/rule_picture.h"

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

void paintMiniature(QPainter& painter, const QRect& area, Variant variant, const Theme& theme)
{
    if (const Rule* rule = clueRuleOf(variant))
        paintRulePicture(painter, area.adjusted(2, 0, -2, 0), theme, *rule,
                         rule->examples().front());
    else
        paintMiniature(painter, area, sampleOf(variant), theme);
}

} // namespace nonet
