#include "ui/desk/icons.h"

#include "ui/desk/controls.h"
#include "ui/paint/theme.h"

#include <QApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPushButton>

namespace nonet {
namespace {

class DrawnIcon : public QIconEngine {
public:
    explicit DrawnIcon(Icon icon) : icon_(icon) {}

    QIconEngine* clone() const override { return new DrawnIcon(icon_); }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override
    {
        QPixmap pixmap(size);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        paint(&painter, pixmap.rect(), mode, state);
        return pixmap;
    }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State) override
    {
        const Theme& theme = themeOf(QApplication::palette());
        const QColor ink = mode == QIcon::Disabled ? theme.disabledText : theme.quietText;
        paintIcon(*painter, rect, icon_, ink);
    }

private:
    Icon icon_;
};

} // namespace

void paintIcon(QPainter& painter, const QRectF& area, Icon icon, const QColor& ink)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(area.topLeft());
    painter.scale(area.width() / 16.0, area.height() / 16.0);
    painter.setPen(QPen(ink, 1.7, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(Qt::NoBrush);
    switch (icon) {
    case Icon::Pause:
        painter.fillRect(3, 1, 4, 14, ink);
        painter.fillRect(10, 1, 4, 14, ink);
        break;
    case Icon::Play:
        painter.setBrush(ink);
        painter.drawPolygon(QPolygon({{4, 2}, {13, 8}, {4, 14}}));
        break;
    case Icon::Close:
        painter.drawLine(4, 4, 12, 12);
        painter.drawLine(12, 4, 4, 12);
        break;
    case Icon::Back:
        painter.drawPolyline(QPolygon({{10, 3}, {5, 8}, {10, 13}}));
        break;
    case Icon::Forward:
        painter.drawPolyline(QPolygon({{6, 3}, {11, 8}, {6, 13}}));
        break;
    case Icon::FlagPlanted:
        painter.setBrush(ink);
        [[fallthrough]];
    case Icon::Flag:
        painter.drawLine(3, 2, 3, 15);
        painter.drawPolygon(QPolygonF({{3, 2}, {13.5, 2}, {10.5, 5.5}, {13.5, 9}, {3, 9}}));
        break;
    case Icon::ToStart:
        painter.drawLine(2, 3, 2, 13);
        painter.drawLine(6, 8, 15, 8);
        painter.drawPolyline(QPolygon({{10, 4}, {6, 8}, {10, 12}}));
        break;
    case Icon::Erase:
        painter.drawPolygon(QPolygon({{1, 8}, {5, 3}, {15, 3}, {15, 13}, {5, 13}}));
        painter.drawLine(QLineF(7.7, 6.2, 11.3, 9.8));
        painter.drawLine(QLineF(11.3, 6.2, 7.7, 9.8));
        break;
    case Icon::Notes:
        for (const QPoint corner :
             {QPoint(1, 1), {7, 1}, {13, 1}, {1, 7}, {13, 7}, {7, 13}, {13, 13}})
            painter.drawEllipse(QRectF(corner, QSizeF(1.6, 1.6)).translated(0.2, 0.2));
        break;
    case Icon::Tick:
        painter.drawPolyline(QPolygonF({{3, 8.5}, {6.5, 12}, {13, 4.5}}));
        break;
    case Icon::Calendar:
        painter.drawRoundedRect(2, 3, 12, 11, 2, 2);
        painter.drawLines(QList{QLine(2, 7, 14, 7), QLine(5, 1, 5, 3), QLine(11, 1, 11, 3)});
        break;
    case Icon::Plus:
        painter.drawLines(QList{QLine(8, 3, 8, 13), QLine(3, 8, 13, 8)});
        break;
    case Icon::Folder:
        painter.drawPolygon(QPolygon({{1, 3}, {6, 3}, {8, 5}, {15, 5}, {15, 13}, {1, 13}}));
        break;
    case Icon::Pointer:
        painter.drawPolygon(QPolygonF({{3.5, 1.5}, {13, 9.5}, {7.5, 10}, {3.5, 14}}));
        break;
    case Icon::ColouredNote:
        painter.setBrush(ink);
        painter.drawEllipse(QPointF(8, 8), 6, 6);
        painter.setPen(QPen(themeOf(QApplication::palette()).surface, 1.5, Qt::SolidLine,
                            Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(QPolygonF({{5.7, 5}, {10.3, 5}, {7.3, 11.4}}));
        break;
    case Icon::StrongLink:
    case Icon::WeakLink:
        painter.drawEllipse(QPointF(2.8, 13.2), 1.9, 1.9);
        painter.drawEllipse(QPointF(13.2, 2.8), 1.9, 1.9);
        if (icon == Icon::StrongLink)
            painter.drawLine(QLineF(4.4, 11.6, 11.6, 4.4));
        else
            painter.drawPoints(QPolygonF{QPointF(6.8, 9.2), QPointF(9.2, 6.8)});
        break;
    case Icon::FreeLine:
        painter.drawPolyline(QPolygonF({{1.5, 13}, {5.5, 4}, {10.5, 12}, {14.5, 3}}));
        break;
    case Icon::Wipe:
        painter.drawPolygon(QPolygonF({{1, 10}, {9.5, 1.5}, {15, 7}, {8, 14}, {5, 14}}));
        painter.drawLine(QLineF(4.5, 6.5, 10, 12));
        painter.drawLine(8, 14, 14, 14);
        break;
    case Icon::Redo:
        painter.setTransform(QTransform(-1, 0, 0, 1, 16, 0), true);
        [[fallthrough]];
    case Icon::Undo:
        painter.drawPolyline(QPolygon({{5, 2}, {2, 5}, {5, 8}}));
        painter.drawLine(2, 5, 10, 5);
        painter.drawArc(QRectF(5.5, 5, 9, 9), 90 * 16, -180 * 16);
        painter.drawLine(10, 14, 5, 14);
        break;
    }
    painter.restore();
}

QIcon makeIcon(Icon icon) { return QIcon(new DrawnIcon(icon)); }

QPushButton* makeIconButton(Icon icon, const QString& name)
{
    QPushButton* button = makeButton({}, ButtonStyle::Bare);
    button->setProperty("iconOnly", true);
    button->setIcon(makeIcon(icon));
    button->setIconSize(QSize(1, 1) * scaled(16));
    button->setAccessibleName(name);
    button->setToolTip(name);
    return button;
}

} // namespace nonet
