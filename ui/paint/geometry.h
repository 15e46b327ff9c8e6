#pragma once

#include "core/rules/strokes.h"

#include <QRectF>

namespace nonet {

class Plate;

/// What a board shows beside its grid and its digits.
struct BoardDrawing : ClueDrawing {
    /// For a puzzle as drawn, which then has no strokes.
    std::shared_ptr<const Plate> plate;
};

using DrawingPtr = std::shared_ptr<const BoardDrawing>;

DrawingPtr sharedDrawingOf(const Shape& shape);
/// In cells: the board with the room for its outside clues.
QSizeF extentOf(const Shape& shape, const ClueDrawing& drawing);

/// Where everything on a board lies.
class BoardGeometry {
public:
    /// The largest board that fits in the middle of `area`. `pixel` is the size of a device pixel,
    /// to which cells and lines are snapped, or 0 for vector output. Text has whole sizes, so for
    /// vector output choose units in which a cell is some 100 wide.
    BoardGeometry(const Shape& shape, const QRectF& area, double pixel);
    /// For those who paint one shape often, and keep its drawing.
    BoardGeometry(const Shape& shape, DrawingPtr drawing, const QRectF& area, double pixel);

    const Shape& shape() const { return shape_; }
    const BoardDrawing& drawing() const { return *drawing_; }
    double pixel() const { return pixel_; }
    double pitch() const { return pitch_; }
    double thinLine() const { return thinLine_; }
    double heavyLine() const { return heavyLine_; }
    /// To the nearest device pixel.
    double snap(double length) const;

    /// The cells alone: the frame reaches half a heavy line beyond.
    QRectF boardRect() const;
    /// With the outside clues.
    QRectF outerRect() const;
    QPointF pointAt(Spot spot) const;
    QPointF cornerAt(Location location) const;
    QRectF cellRect(Cell cell) const;
    std::optional<Cell> cellAt(QPointF point) const;

    /// The part of a cell that is free for notes: clear of what clues draw along its edges.
    QRectF noteArea(Cell cell) const;
    /// Each digit has a fixed place in a grid over the area.
    QRectF noteRect(const QRectF& area, Digit digit) const;
    QRectF noteRect(Candidate candidate) const;

private:
    const Shape& shape_;
    DrawingPtr drawing_;
    double pixel_;
    double pitch_ = 0;
    double thinLine_ = 0;
    double heavyLine_ = 0;
    QPointF origin_;
    BoxSize noteGrid_;
    QMarginsF noteMargins_;
};

} // namespace nonet
