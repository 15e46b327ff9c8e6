#pragma once

#include "ui/paint/geometry.h"

#include <QImage>
#include <QPixmap>
#include <QWidget>

namespace nonet {

/// Shows a picture as large as fits. It is scaled once for each size, and smoothly.
class PictureView : public QWidget {
    Q_OBJECT

public:
    explicit PictureView(QImage picture = {});

    const QImage& picture() const { return picture_; }
    void setPicture(QImage picture);
    /// Where the picture lies in the widget.
    virtual QRectF pictureRect() const { return fittedInto(rect()); }

    QSize sizeHint() const override { return {480, 480}; }
    QSize minimumSizeHint() const override { return {240, 240}; }

protected:
    QRectF fittedInto(const QRectF& room) const;
    void paintEvent(QPaintEvent* event) override;

private:
    QImage picture_;
    QPixmap scaled_;
};

/// The straightened picture of a grid, with its cells where a BoardView of its size has them.
class GridPictureView : public PictureView {
    Q_OBJECT

public:
    GridPictureView(QImage picture, ShapePtr shape);

    void mark(const CellSet& doubts, std::optional<Cell> cursor);
    const CellSet& doubts() const { return doubts_; }
    QRectF pictureRect() const override;
    QRectF cellRect(Cell cell) const;

signals:
    void cellClicked(nonet::Cell cell);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    BoardGeometry boardGeometry() const;

    ShapePtr shape_;
    DrawingPtr drawing_;
    CellSet doubts_;
    std::optional<Cell> cursor_;
};

} // namespace nonet
