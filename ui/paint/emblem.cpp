#include "ui/paint/emblem.h"

#include "ui/paint/theme.h"

#include <QPainter>

#include <algorithm>

namespace nonet {

void paintEmblem(QPainter& painter, const QRectF& area, int colour, const QColor& ink)
{
    const int count = (colour - 1) % 3 + 1;
    const int figure = (colour - 1) / 3;
    const double unit = std::clamp(std::min(area.width(), area.height()) * 0.036, 1.2, 3.0);
    const double stride = unit * 5;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(ink);
    painter.translate(area.center().x() - stride * (count - 1) / 2, area.bottom() - unit - 1.5);
    for (int index = 0; index < count; ++index) {
        if (figure == 0)
            painter.drawEllipse(QPointF(), unit, unit);
        else if (figure == 1)
            painter.drawRect(QRectF(-1.8 * unit, -unit / 2, 3.6 * unit, unit));
        else
            painter.drawPolygon(
                QPolygonF({{-1.6 * unit, unit}, {0, -1.4 * unit}, {1.6 * unit, unit}}));
        painter.translate(stride, 0);
    }
    painter.restore();
}

QColor hueOf(int colour, const Theme& theme) { return theme.paints[colour - 1].rgb(); }

void paintToken(QPainter& painter, const QPointF& centre, double radius, int colour,
                const Theme& theme, bool hasPattern)
{
    constexpr std::array rims{Qt::NoPen, Qt::SolidLine, Qt::DotLine};
    const int figure = hasPattern ? (colour - 1) / 3 : 0;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme.text, std::max(radius / 6, 1.0),
                        rims[hasPattern ? (colour - 1) % 3 : 0], Qt::FlatCap));
    painter.setBrush(hueOf(colour, theme).lighter(112));
    painter.translate(centre);
    painter.rotate(figure == 2 ? 45 : 0);
    if (figure == 0)
        painter.drawEllipse(QPointF(), radius, radius);
    else
        painter.drawRect(QRectF(QPointF(-0.86, -0.86) * radius, QSizeF(1.72, 1.72) * radius));
    painter.restore();
}

} // namespace nonet
