#include "ui/board/viewport.h"

#include <algorithm>
#include <utility>

namespace nonet {

QRectF Viewport::area(const QRectF& stage) const
{
    const QPointF hidden(pan_.x() * stage.width(), pan_.y() * stage.height());
    return {stage.topLeft() - hidden, stage.size() * zoom_};
}

std::array<QRectF, 2> Viewport::indicators(const QRectF& stage, double thickness) const
{
    const QSizeF part = stage.size() / zoom_;
    return {QRectF(stage.left() + pan_.x() * part.width(), stage.bottom() - thickness, part.width(),
                   thickness),
            QRectF(stage.right() - thickness, stage.top() + pan_.y() * part.height(), thickness,
                   part.height())};
}

void Viewport::zoomAt(const QRectF& stage, double zoom, QPointF anchor)
{
    const double before = std::exchange(zoom_, zoom);
    const QPointF at((anchor.x() - stage.left()) / stage.width(),
                     (anchor.y() - stage.top()) / stage.height());
    pan_ = (pan_ + at) * (zoom_ / before) - at;
    panBy(stage, {});
}

void Viewport::panBy(const QRectF& stage, QPointF distance)
{
    pan_ = {std::clamp(pan_.x() + distance.x() / stage.width(), 0.0, zoom_ - 1),
            std::clamp(pan_.y() + distance.y() / stage.height(), 0.0, zoom_ - 1)};
}

void Viewport::reveal(const QRectF& stage, const QRectF& rect)
{
    const auto shift = [](double before, double beyond) {
        return std::min(before, std::max(0.0, beyond));
    };
    panBy(stage,
          {shift(rect.left() - stage.left(), rect.right() - stage.right()),
           shift(rect.top() - stage.top(), rect.bottom() - stage.bottom())});
}

} // namespace nonet
