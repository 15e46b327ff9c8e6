#include "ui/course/stage_mark.h"

#include "ui/paint/theme.h"

#include <QPainter>

namespace nonet {

QIcon stageMarkOf(const StageProgress& progress, const Theme& theme, int size)
{
    constexpr int oversampling = 3;
    QPixmap pixmap(size * oversampling, size * oversampling);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setWindow(0, 0, 16, 16);
    const QRectF ring(1.5, 1.5, 13, 13);
    if (progress.isBehind()) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme.tone(Tone::Pattern).ink);
        if (progress.isComplete())
            painter.drawEllipse(ring.adjusted(-0.7, -0.7, 0.7, 0.7));
        painter.setPen(QPen(progress.isComplete() ? theme.surface : theme.quietText, 1.8,
                            Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(QPolygonF({{4.8, 8.3}, {7, 10.5}, {11.2, 5.8}}));
    } else {
        constexpr int quarter = 90 * 16;
        painter.setPen(QPen(progress.stepsDone() > 0 ? theme.accent : theme.disabledText, 1.3));
        painter.drawEllipse(ring);
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme.accent);
        painter.drawPie(ring.adjusted(2, 2, -2, -2), quarter, -quarter * progress.stepsDone());
    }
    painter.end();
    QIcon icon(pixmap);
    icon.addPixmap(pixmap, QIcon::Selected);
    return icon;
}

} // namespace nonet
