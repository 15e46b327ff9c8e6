#include "ui/paint/geometry.h"

#include "ui/paint/art/plate.h"

#include <algorithm>
#include <cmath>

namespace nonet {
namespace {

BoxSize noteGridFor(int size)
{
    const auto columns = static_cast<int>(std::ceil(std::sqrt(size)));
    return {(size + columns - 1) / columns, columns};
}

QMarginsF marginsOf(const ClueDrawing& drawing)
{
    return {drawing.left, drawing.top, drawing.right, drawing.bottom};
}

/// The same in every cell, so that notes stay in line.
QMarginsF noteMarginsFor(const Shape& shape, const BoardDrawing& drawing)
{
    const QRectF board(0, 0, shape.columnCount(), shape.rowCount());
    double margin = 0.06;
    for (const Stroke& stroke : drawing.strokes) {
        const auto* disc = std::get_if<strokes::Disc>(&stroke.figure);
        if (disc && stroke.layer == Stroke::Layer::OverGrid
            && board.contains(disc->centre.x, disc->centre.y))
            margin = std::max(margin, disc->radius * 0.6);
    }
    if (!drawing.linesCellEdges) {
        if (drawing.plate && std::ranges::any_of(drawing.plate->pieces(), &Piece::isMarkOnEdge))
            margin = 0.12;
        return {margin, margin, margin, margin};
    }
    return {std::max(margin, 0.14), 0.27, std::max(margin, 0.14), std::max(margin, 0.10)};
}

} // namespace

DrawingPtr sharedDrawingOf(const Shape& shape)
{
    const AsDrawn* drawn = shape.asDrawn();
    if (!drawn)
        return std::make_shared<const BoardDrawing>(BoardDrawing{drawingOf(shape)});
    const auto plate = std::make_shared<const Plate>(shape);
    const QMarginsF room = plate->margins();
    // Under fog, the place of the notes must not tell whether there are cages.
    const bool mayHaveCages =
        drawn->fog || std::ranges::any_of(drawn->artwork, [](const art::Element& element) {
            return std::holds_alternative<art::Cage>(element.figure);
        });
    return std::make_shared<const BoardDrawing>(BoardDrawing{
        {{}, room.left(), room.top(), room.right(), room.bottom(), mayHaveCages}, plate});
}

QSizeF extentOf(const Shape& shape, const ClueDrawing& drawing)
{
    return QSizeF(shape.columnCount(), shape.rowCount()).grownBy(marginsOf(drawing));
}

BoardGeometry::BoardGeometry(const Shape& shape, const QRectF& area, double pixel)
    : BoardGeometry(shape, sharedDrawingOf(shape), area, pixel)
{}

BoardGeometry::BoardGeometry(const Shape& shape, DrawingPtr drawing, const QRectF& area,
                             double pixel)
    : shape_(shape), drawing_(std::move(drawing)), pixel_(pixel),
      noteGrid_(noteGridFor(shape.size())), noteMargins_(noteMarginsFor(shape, *drawing_))
{
    const QSizeF extent = extentOf(shape, *drawing_);
    const auto fit = [&](double frame) {
        return std::min((area.width() - frame) / extent.width(),
                        (area.height() - frame) / extent.height());
    };
    if (pixel > 0) {
        const double side = std::min(area.width(), area.height());
        thinLine_ = std::max(pixel, snap(std::min(1.0, fit(0) / 24)));
        heavyLine_ = fit(0) < 12 ? thinLine_ : std::max(2 * pixel, snap(side > 900 ? 3 : 2));
        pitch_ = std::max(pixel, std::floor(fit(heavyLine_) / pixel) * pixel);
    } else {
        thinLine_ = fit(0) / 70;
        heavyLine_ = fit(0) / 22;
        pitch_ = fit(heavyLine_);
    }
    origin_ = {snap(area.center().x() - pitch_ * (extent.width() / 2 - drawing_->left)),
               snap(area.center().y() - pitch_ * (extent.height() / 2 - drawing_->top))};
}

double BoardGeometry::snap(double length) const
{
    return pixel_ > 0 ? std::round(length / pixel_) * pixel_ : length;
}

QRectF BoardGeometry::boardRect() const
{
    return {origin_, cornerAt({shape_.rowCount(), shape_.columnCount()})};
}

QRectF BoardGeometry::outerRect() const { return boardRect() + marginsOf(*drawing_) * pitch_; }

QPointF BoardGeometry::pointAt(Spot spot) const
{
    return origin_ + QPointF(spot.x, spot.y) * pitch_;
}

QPointF BoardGeometry::cornerAt(Location location) const
{
    return origin_ + QPointF(location.column, location.row) * pitch_;
}

QRectF BoardGeometry::cellRect(Cell cell) const
{
    return {cornerAt(shape_.locationOf(cell)), QSizeF(pitch_, pitch_)};
}

std::optional<Cell> BoardGeometry::cellAt(QPointF point) const
{
    const QPointF at = (point - origin_) / pitch_;
    return shape_.cellAt(
        {static_cast<int>(std::floor(at.y())), static_cast<int>(std::floor(at.x()))});
}

QRectF BoardGeometry::noteArea(Cell cell) const { return cellRect(cell) - noteMargins_ * pitch_; }

QRectF BoardGeometry::noteRect(const QRectF& area, Digit digit) const
{
    const QSizeF slot(area.width() / noteGrid_.columns, area.height() / noteGrid_.rows);
    const int column = (digit - 1) % noteGrid_.columns;
    const int row = (digit - 1) / noteGrid_.columns;
    return {area.topLeft() + QPointF(column * slot.width(), row * slot.height()), slot};
}

QRectF BoardGeometry::noteRect(Candidate candidate) const
{
    return noteRect(noteArea(candidate.cell), candidate.digit);
}

} // namespace nonet
