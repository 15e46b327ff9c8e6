#pragma once

#include <QRectF>

#include <array>

namespace nonet {

/// How far a board is zoomed, and which part of it is seen. `stage` is where the board lies when it
/// is not zoomed. Nothing is kept in pixels, so the same part stays in view when that is resized.
class Viewport {
public:
    /// 1 fits the whole board.
    double zoom() const { return zoom_; }
    /// Where the whole of the zoomed board lies.
    QRectF area(const QRectF& stage) const;
    /// Along the bottom and the right edge, like the handles of scroll bars.
    std::array<QRectF, 2> indicators(const QRectF& stage, double thickness) const;

    /// What lies at the anchor stays there.
    void zoomAt(const QRectF& stage, double zoom, QPointF anchor);
    void panBy(const QRectF& stage, QPointF distance);
    /// Pans no further than it takes. Of a rectangle too large, the top left is seen.
    void reveal(const QRectF& stage, const QRectF& rect);

private:
    double zoom_ = 1;
    /// The part of the zoomed board that lies left of and above the stage, in sizes of the stage.
    QPointF pan_;
};

} // namespace nonet
