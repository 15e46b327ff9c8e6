#include "ui/picture/corner_view.h"

#include "ui/desk/controls.h"
#include "ui/paint/theme.h"

#include <QKeyEvent>
#include <QPainter>
#include <QPainterPath>

namespace nonet {
namespace {

/// Large enough for a finger.
int handleSide() { return scaled(44); }

QPointF stepOfKey(int key)
{
    return QPoint((key == Qt::Key_Right) - (key == Qt::Key_Left),
                  (key == Qt::Key_Down) - (key == Qt::Key_Up));
}

} // namespace

CornerView::CornerView()
{
    const std::array names{tr("Top left corner"), tr("Top right corner"), tr("Bottom right corner"),
                           tr("Bottom left corner")};
    for (std::size_t index = 0; index < handles_.size(); ++index) {
        QWidget* handle = handles_[index] = new QWidget(this);
        handle->setAccessibleName(names[index]);
        handle->setFocusPolicy(Qt::TabFocus);
        handle->setCursor(Qt::SizeAllCursor);
        handle->resize(handleSide(), handleSide());
        handle->installEventFilter(this);
    }
    setFocusProxy(handles_.front());
    present({}, {});
}

void CornerView::present(QImage picture, const GridCorners& corners)
{
    setPicture(std::move(picture));
    unturn_ = {};
    arePlaced_ = !corners.isEmpty();
    corners_ = arePlaced_ ? corners : GridCorners{{0.2, 0.2}, {0.8, 0.2}, {0.8, 0.8}, {0.2, 0.8}};
    startAtTopLeft();
}

void CornerView::turn()
{
    const QTransform quarter(0, 1, -1, 0, 1, 0);
    setPicture(picture().transformed(QTransform().rotate(90)));
    corners_ = quarter.map(corners_);
    unturn_ = quarter.inverted() * unturn_;
    startAtTopLeft();
}

void CornerView::startAtTopLeft()
{
    const auto distance = [](QPointF corner) { return corner.x() + corner.y(); };
    std::rotate(corners_.begin(), std::ranges::min_element(corners_, {}, distance), corners_.end());
    placeHandles();
}

GridCorners CornerView::corners() const { return unturn_.map(corners_); }

bool CornerView::areCornersSound() const
{
    constexpr double leastArea = 1e-4;
    for (int index = 0; index < 4; ++index) {
        const QPointF in = corners_[(index + 1) % 4] - corners_[index];
        const QPointF out = corners_[(index + 2) % 4] - corners_[(index + 1) % 4];
        if (in.x() * out.y() - in.y() * out.x() < leastArea)
            return false;
    }
    return true;
}

QImage CornerView::markedPart() const
{
    constexpr int side = 900;
    // Corners are placed roughly, so a little more than they enclose.
    constexpr int margin = 24;
    const QTransform toPixels = QTransform::fromScale(picture().width(), picture().height());
    QTransform toSquare;
    if (!arePlaced_ || !areCornersSound()
        || !QTransform::quadToSquare(toPixels.map(corners_), toSquare))
        return picture();
    QImage part(side + 2 * margin, side + 2 * margin, QImage::Format_RGB32);
    part.fill(Qt::white);
    QPainter painter(&part);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.setTransform(toSquare * QTransform(side, 0, 0, side, margin, margin));
    const QRect source = painter.transform().inverted().mapRect(part.rect()) & picture().rect();
    painter.drawImage(source.topLeft(), picture(), source);
    return part;
}

QRectF CornerView::pictureRect() const
{
    return fittedInto(QRectF(rect()) - QMarginsF(1, 1, 1, 1) * scaled(16));
}

QTransform CornerView::toWidget() const
{
    const QRectF place = pictureRect();
    return {place.width(), 0, 0, place.height(), place.left(), place.top()};
}

void CornerView::moveCorner(int index, QPointF point)
{
    const QPointF share = toWidget().inverted().map(point);
    corners_[index] = {std::clamp(share.x(), 0.0, 1.0), std::clamp(share.y(), 0.0, 1.0)};
    arePlaced_ = true;
    placeHandles();
}

void CornerView::placeHandles()
{
    for (int index = 0; QWidget * handle : handles_) {
        const QPointF corner = corners_[index++];
        handle->move(toWidget().map(corner).toPoint() - handle->rect().center());
        handle->setAccessibleDescription(tr("%1% from the left and %2% from the top")
                                             .arg(qRound(corner.x() * 100))
                                             .arg(qRound(corner.y() * 100)));
    }
    update();
}

bool CornerView::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut)
        update();
    if (event->type() != QEvent::KeyPress)
        return false;
    const auto& key = *static_cast<QKeyEvent*>(event);
    const QPointF step = stepOfKey(key.key()) * (key.modifiers() & Qt::ShiftModifier ? 1 : 8);
    if (step.isNull())
        return false;
    const auto index = static_cast<int>(std::ranges::find(handles_, watched) - handles_.begin());
    moveCorner(index, toWidget().map(corners_[index]) + step);
    return true;
}

void CornerView::paintEvent(QPaintEvent* event)
{
    if (picture().isNull())
        return;
    PictureView::paintEvent(event);
    const Theme& theme = themeOf(palette());
    const QPolygonF outline = toWidget().map(corners_);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);

    QPainterPath outside;
    outside.addRect(pictureRect());
    outside.addPolygon(outline);
    painter.fillPath(outside, QColor(0, 0, 0, 90));

    QPainterPath lines;
    lines.addPolygon(outline);
    lines.closeSubpath();
    for (int index = 0; const QWidget* handle : handles_) {
        const double radius = scaled(handle->hasFocus() ? 14 : 9);
        lines.addEllipse(outline[index++], radius, radius);
    }
    painter.strokePath(lines, QPen(theme.surface, 4.5));
    painter.strokePath(lines,
                       QPen(areCornersSound() ? theme.accent : theme.tone(Tone::Wrong).ink, 2.5));
}

void CornerView::resizeEvent(QResizeEvent*) { placeHandles(); }

void CornerView::mousePressEvent(QMouseEvent* event)
{
    const QPolygonF outline = toWidget().map(corners_);
    const auto distance = [&](QPointF at) { return QLineF(at, event->position()).length(); };
    const auto nearest = std::ranges::min_element(outline, {}, distance);
    dragged_ = static_cast<int>(nearest - outline.begin());
    // A press away from every corner fetches the nearest.
    grip_ = distance(*nearest) < handleSide() / 2.0 ? *nearest - event->position() : QPointF();
    handles_[dragged_]->setFocus();
    mouseMoveEvent(event);
}

void CornerView::mouseMoveEvent(QMouseEvent* event)
{
    if (event->buttons() & Qt::LeftButton)
        moveCorner(dragged_, event->position() + grip_);
}

} // namespace nonet
