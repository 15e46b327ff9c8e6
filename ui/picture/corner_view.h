#pragma once

#include "core/formats/pictures/scan.h"
#include "ui/picture/picture_view.h"

#include <array>

namespace nonet {

/// A picture with four corners to drag onto a grid. Tab reaches each, and the arrows move it.
class CornerView : public PictureView {
    Q_OBJECT

public:
    CornerView();

    /// Without corners, they stand a little inside the picture's own.
    void present(QImage picture, const GridCorners& corners);
    /// A quarter, clockwise.
    void turn();

    /// In the picture as it was presented, from the corner that now shows at the top left.
    GridCorners corners() const;
    /// Whether they enclose a shape that a grid could have.
    bool areCornersSound() const;
    /// What lies within the corners, as a square. The whole picture if they were never placed.
    QImage markedPart() const;

    QRectF pictureRect() const override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    /// From shares of the picture to the widget.
    QTransform toWidget() const;
    void moveCorner(int index, QPointF point);
    void startAtTopLeft();
    void placeHandles();

    /// In shares of the picture as it shows.
    QPolygonF corners_;
    /// From there to the picture as it was presented.
    QTransform unturn_;
    bool arePlaced_ = false;
    std::array<QWidget*, 4> handles_{};
    int dragged_ = 0;
    /// From the pointer to the corner, so that a finger need not hide it.
    QPointF grip_;
};

} // namespace nonet
