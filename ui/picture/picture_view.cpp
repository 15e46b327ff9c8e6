#include "ui/picture/picture_view.h"

#include "ui/paint/theme.h"

#include <QAccessibleWidget>
#include <QMouseEvent>
#include <QPainter>

namespace nonet {

PictureView::PictureView(QImage picture) : picture_(std::move(picture))
{
    QAccessible::installFactory([](const QString&, QObject* object) -> QAccessibleInterface* {
        auto* view = qobject_cast<PictureView*>(object);
        return view ? new QAccessibleWidget(view, QAccessible::Graphic) : nullptr;
    });
    setAccessibleName(tr("Picture"));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void PictureView::setPicture(QImage picture)
{
    picture_ = std::move(picture);
    scaled_ = {};
    update();
}

QRectF PictureView::fittedInto(const QRectF& room) const
{
    QRectF fitted({}, QSizeF(picture_.size()).scaled(room.size(), Qt::KeepAspectRatio));
    fitted.moveCenter(room.center());
    return fitted;
}

void PictureView::paintEvent(QPaintEvent*)
{
    if (picture_.isNull())
        return;
    const QRectF place = pictureRect();
    const QSize pixels = (place.size() * devicePixelRatioF()).toSize();
    if (scaled_.size() != pixels) {
        scaled_ = QPixmap::fromImage(
            picture_.scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    }
    QPainter painter(this);
    painter.drawPixmap(place, scaled_, scaled_.rect());
    painter.setPen(themeOf(palette()).thinLine);
    painter.drawRect(place.adjusted(0, 0, -1, -1));
}

GridPictureView::GridPictureView(QImage picture, ShapePtr shape)
    : PictureView(std::move(picture)), shape_(std::move(shape)), drawing_(sharedDrawingOf(*shape_))
{}

void GridPictureView::mark(const CellSet& doubts, std::optional<Cell> cursor)
{
    doubts_ = doubts;
    cursor_ = cursor;
    update();
}

BoardGeometry GridPictureView::boardGeometry() const
{
    return {*shape_, drawing_, contentsRect(), 1 / devicePixelRatioF()};
}

QRectF GridPictureView::pictureRect() const { return boardGeometry().boardRect(); }

QRectF GridPictureView::cellRect(Cell cell) const { return boardGeometry().cellRect(cell); }

void GridPictureView::paintEvent(QPaintEvent* event)
{
    PictureView::paintEvent(event);
    const BoardGeometry geometry = boardGeometry();
    const double stroke = std::max(2.0, geometry.pitch() / 17);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    // Bright with a dark edge in every theme, since the picture may be of any colour.
    const Theme& theme = darkTheme();
    const auto frame = [&](Cell cell, double inset, const QColor& ink) {
        const QRectF outline = geometry.cellRect(cell) - QMarginsF(1, 1, 1, 1) * inset;
        for (const QPen& pen : {QPen(theme.surface, stroke + 1.5), QPen(ink, stroke)}) {
            painter.setPen(pen);
            painter.drawRoundedRect(outline, stroke, stroke);
        }
    };
    for (const Cell cell : doubts_)
        frame(cell, stroke * 1.2, theme.tone(Tone::Context).ink);
    if (cursor_)
        frame(*cursor_, 0, theme.accent);
}

void GridPictureView::mousePressEvent(QMouseEvent* event)
{
    if (const std::optional<Cell> cell = boardGeometry().cellAt(event->position()))
        emit cellClicked(*cell);
}

} // namespace nonet
