#include "ui/board/board_view.h"

#include "core/rules/sketch.h"
#include "ui/board/accessible_board.h"
#include "ui/board/drag.h"
#include "ui/paint/painter.h"
#include "ui/paint/pointers.h"

#include <QGesture>
#include <QKeyEvent>
#include <QPainter>

#include <cmath>

namespace nonet {
namespace {

/// Zooming stops when this many cells fill the view.
constexpr double fewestCellsInView = 6;
constexpr int mostRowsUnlabelled = 9;
/// In pixels. In smaller type a cage's 6 is hard to tell from an 8.
constexpr double smallestClearSum = 8;
/// In cells: as large as a sum can be above the notes.
constexpr double largeSumSize = 0.27;

/// Fog that clears brings clues into a shape, but changes nothing that is drawn.
bool looksTheSame(const Shape& one, const Shape& other)
{
    if (!one.asDrawn() || !other.asDrawn())
        return one == other;
    return one.rowCount() == other.rowCount() && one.columnCount() == other.columnCount()
        && one.cellCount() == other.cellCount()
        && one.asDrawn()->fog.has_value() == other.asDrawn()->fog.has_value()
        && one.asDrawn()->hasGridLines == other.asDrawn()->hasGridLines
        && one.asDrawn()->artwork == other.asDrawn()->artwork;
}

bool extendsSelection(const QInputEvent& event)
{
    return event.modifiers() & (Qt::ShiftModifier | Qt::ControlModifier);
}

} // namespace

BoardView::BoardView(QWidget* parent) : QWidget(parent)
{
    installAccessibleBoard();
    setAccessibleName(tr("Board"));
    setFocusPolicy(Qt::StrongFocus);
    grabGesture(Qt::PinchGesture);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void BoardView::setScene(Scene scene)
{
    const Scene before = std::exchange(scene_, std::move(scene));
    followScene(before);
    announceChanges(*this, before);
    update();
}

BoardGeometry BoardView::boardGeometry() const
{
    return {scene_.shape(), drawing_, viewport_.area(stage()), 1 / devicePixelRatioF()};
}

QRectF BoardView::fittedRect() const
{
    return BoardGeometry(scene_.shape(), drawing_, stage(), 1 / devicePixelRatioF()).outerRect();
}

QString BoardView::artworkAt(Cell cell) const
{
    if (!scene_.shape().asDrawn())
        return {};
    if (remarks_.empty())
        remarks_ = remarksOn(scene_.shape());
    return drawnAt(cell, remarks_[cell], scene_.fogged());
}

void BoardView::setLabelRoom(int pixels)
{
    labelRoom_ = pixels;
    update();
}

bool BoardView::showsLabels() const
{
    return labelRoom_ > 0 && !scene_.hidden
        && (scene_.showsLabels || scene_.shape().rowCount() > mostRowsUnlabelled);
}

void BoardView::light(const CellSet& cells)
{
    if (std::exchange(lit_, cells) == cells)
        return;
    const BoardGeometry geometry = boardGeometry();
    const auto isInView = [&](Cell cell) { return stage().contains(geometry.cellRect(cell)); };
    if (zoom() > 1 && !cells.empty() && std::none_of(cells.begin(), cells.end(), isInView))
        bringIntoView(geometry.cellRect(cells.first()));
    update();
}

QRectF BoardView::opening() const { return zoom() > 1 ? stage() : QRectF(rect()); }

std::optional<Cell> BoardView::cellSeenAt(QPointF point) const
{
    return opening().contains(point) ? boardGeometry().cellAt(point) : std::nullopt;
}

void BoardView::setZoom(double zoom)
{
    if (!scene_.selection) {
        zoomAt(zoom, stage().center());
        return;
    }
    zoomAt(zoom, boardGeometry().cellRect(scene_.selection->cursor).center());
    bringIntoView(boardGeometry().cellRect(scene_.selection->cursor));
}

void BoardView::pinch(const QPinchGesture& gesture)
{
    // The first finger was no tap after all.
    stroke_ = Stroke::None;
    if (gesture.state() != Qt::GestureUpdated)
        return;
    panBy(gesture.lastCenterPoint() - gesture.centerPoint());
    zoomAt(zoom() * gesture.scaleFactor(), mapFromGlobal(gesture.centerPoint()));
}

void BoardView::zoomAt(double zoom, QPointF anchor)
{
    const Shape& shape = scene_.shape();
    // A setter's margins may take more room than the board.
    const QSizeF extent =
        shape.asDrawn() ? extentOf(shape, *drawing_) : QSizeF(0, shape.rowCount());
    const double most =
        std::max(1.0, std::max(extent.width(), extent.height()) / fewestCellsInView);
    viewport_.zoomAt(stage(), std::clamp(zoom, 1.0, most), anchor);
    fitSums();
    update();
}

void BoardView::panBy(QPointF distance)
{
    viewport_.panBy(stage(), distance);
    update();
}

void BoardView::bringIntoView(const QRectF& cell)
{
    // A cell on the rim brings the outside clues beside it along.
    const BoardGeometry geometry = boardGeometry();
    const double margin = geometry.pitch() / 2;
    const QRectF inner = geometry.boardRect() - QMarginsF(1, 1, 1, 1) * margin;
    const QRectF outer = geometry.outerRect();
    const QRectF rect(QPointF(cell.left() < inner.left() ? outer.left() : cell.left(),
                              cell.top() < inner.top() ? outer.top() : cell.top()),
                      QPointF(cell.right() > inner.right() ? outer.right() : cell.right(),
                              cell.bottom() > inner.bottom() ? outer.bottom() : cell.bottom()));
    viewport_.reveal(stage(), rect + QMarginsF(1, 1, 1, 1) * margin);
    update();
}

void BoardView::holdFrame(double room)
{
    if (std::exchange(frameRoom_, room) != room)
        redrawRules();
}

bool BoardView::wantsLargeSums() const
{
    const Shape& shape = scene_.shape();
    const QSizeF area = viewport_.area(stage()).size();
    const double pitch =
        std::min(area.width() / shape.columnCount(), area.height() / shape.rowCount());
    return !shape.asDrawn() && !shape.cages().empty() && pitch * usualSumSize < smallestClearSum;
}

void BoardView::fitSums()
{
    if (hasLargeSums_ != wantsLargeSums())
        redrawRules();
}

void BoardView::redrawRules()
{
    hasLargeSums_ = wantsLargeSums();
    drawing_ = hasLargeSums_ ? std::make_shared<const BoardDrawing>(
                   BoardDrawing{drawingOf(scene_.shape(), largeSumSize)})
                             : sharedDrawingOf(scene_.shape());
    if (frameRoom_ > 0) {
        auto framed = std::make_shared<BoardDrawing>(*drawing_);
        for (double* side : {&framed->left, &framed->top, &framed->right, &framed->bottom})
            *side = std::max(*side, *frameRoom_);
        drawing_ = std::move(framed);
    }
    update();
}

void BoardView::followScene(const Scene& before)
{
    if (before.puzzle.shape != scene_.puzzle.shape
        && !looksTheSame(before.shape(), scene_.shape())) {
        redrawRules();
        remarks_ = {};
        lit_ = {};
        if (!frameRoom_ || before.shape().cellCount() != scene_.shape().cellCount())
            setZoom(1);
    }
    if (zoom() == 1)
        return;
    const BoardGeometry geometry = boardGeometry();
    if (scene_.selection && scene_.selection != before.selection) {
        // A click is on a cell in view already, and the board must not slide under the pointer.
        const QRectF cursor = geometry.cellRect(scene_.selection->cursor);
        if (!cursor.contains(lastPointer_))
            bringIntoView(cursor);
    } else if (!scene_.marks.badges.empty()) {
        bringIntoView(geometry.cellRect(scene_.marks.badges.back().candidate.cell));
    }
}

bool BoardView::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride && takesInput()) {
        // On some layouts Ctrl with a digit key spells a shortcut, such as Ctrl+-. The digit wins.
        const auto key = digitKeyOf(*static_cast<QKeyEvent*>(event), scene_.shape().size());
        event->setAccepted(key && key->digit != noDigit);
    } else if (event->type() == QEvent::Resize) {
        fitSums();
    } else if (event->type() == QEvent::NativeGesture) {
        const auto* gesture = static_cast<QNativeGestureEvent*>(event);
        if (gesture->gestureType() == Qt::ZoomNativeGesture)
            zoomAt(zoom() * (1 + gesture->value()), gesture->position());
    } else if (event->type() == QEvent::Gesture) {
        if (const QGesture* gesture =
                static_cast<QGestureEvent*>(event)->gesture(Qt::PinchGesture)) {
            pinch(*static_cast<const QPinchGesture*>(gesture));
            return true;
        }
    }
    return QWidget::event(event);
}

void BoardView::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    // At a fractional scale the widget's corner may lie between two device pixels.
    const QPointF corner = painter.deviceTransform().map(QPointF());
    painter.translate((QPointF(corner.toPoint()) - corner) / devicePixelRatioF());

    Theme theme = themeOf(palette());
    if (isActiveWindow() && !hasFocus())
        theme.accent = theme.quietText;
    const BoardGeometry geometry = boardGeometry();
    if (showsLabels())
        paintLabels(painter, geometry, labelStripsOf(geometry, rect(), labelRoom_), lit_,
                    themeOf(palette()));
    if (zoom() > 1)
        painter.setClipRect(opening());
    paintBoard(painter, geometry, scene_, theme);
    if (!scene_.hidden)
        paintLitCells(painter, geometry, lit_, themeOf(palette()));
    if (scene_.hidden) {
        painter.setPen(theme.quietText);
        painter.setFont(boardFont(fontMetrics().height() * 3 / 2, QFont::Medium));
        painter.drawText(rect().adjusted(0, 0, 0, -height() / 2),
                         Qt::AlignHCenter | Qt::AlignBottom, tr("Paused"));
        painter.setFont(font());
        painter.drawText(rect().adjusted(16, height() / 2 + 6, -16, 0),
                         Qt::AlignHCenter | Qt::AlignTop | Qt::TextWordWrap,
                         tr("Click, or press Space, to play on."));
    } else if (zoom() > 1) {
        paintPanIndicators(painter);
    }
}

void BoardView::paintPanIndicators(QPainter& painter) const
{
    const double thickness = 4;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(themeOf(palette()).accent);
    painter.setOpacity(0.6);
    for (const QRectF& bar : viewport_.indicators(stage(), thickness))
        painter.drawRoundedRect(bar, thickness / 2, thickness / 2);
}

void BoardView::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    lastPointer_ = {-1, -1};
    if (!takesInput()) {
        if (scene_.hidden && (key == Qt::Key_Space || isEnterKey(*event)))
            emit revealRequested();
        else
            QWidget::keyPressEvent(event);
    } else if (const auto digit = digitKeyOf(*event, scene_.shape().size())) {
        // Before the arrows: a shifted number pad sends its digits as navigation keys.
        emit digitPressed(*digit);
    } else if (const auto direction = directionOf(*event)) {
        const Cell next = neighbourOf(scene_.shape(), scene_.selection->cursor, *direction);
        emit selectionRequested(extendsSelection(*event) ? scene_.selection->with(next)
                                                         : Selection::only(next));
    } else if (key == Qt::Key_Delete || key == Qt::Key_Backspace) {
        emit digitPressed({});
    } else if (key == Qt::Key_Space) {
        emit nextLayerRequested();
    } else {
        QWidget::keyPressEvent(event);
    }
}

void BoardView::mousePressEvent(QMouseEvent* event)
{
    lastPointer_ = event->position();
    if (scene_.hidden) {
        emit revealRequested();
        return;
    }
    const std::optional<Cell> cell = cellSeenAt(event->position());
    if (!takesInput() || !cell || event->button() != Qt::LeftButton)
        return;
    stroke_ = extendsSelection(*event) ? Stroke::Extension : Stroke::Tap;
    emit selectionRequested(stroke_ == Stroke::Tap ? Selection::only(*cell)
                                                   : scene_.selection->toggled(*cell));
}

void BoardView::mouseMoveEvent(QMouseEvent* event)
{
    const QLineF stroke(std::exchange(lastPointer_, event->position()), event->position());
    if (!takesInput() || !(event->buttons() & Qt::LeftButton)) {
        panBy(stroke.p1() - stroke.p2());
        return;
    }
    if (stroke_ == Stroke::None)
        return;
    const BoardGeometry geometry = boardGeometry();
    const std::optional<Cell> start = geometry.cellAt(stroke.p1());
    Selection selection = *scene_.selection;
    for (const Cell cell : cellsDraggedOver(geometry, stroke)) {
        if (cell != start || !extendsSelection(*event))
            selection = selection.with(cell);
    }
    if (selection != scene_.selection)
        emit selectionRequested(selection);
}

void BoardView::mouseReleaseEvent(QMouseEvent*)
{
    if (std::exchange(stroke_, Stroke::None) == Stroke::Tap)
        emit tapped();
}

void BoardView::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (tapsWrite_) {
        mousePressEvent(event);
        return;
    }
    const std::optional<Cell> cell = cellSeenAt(event->position());
    if (!takesInput() || !cell || event->button() != Qt::LeftButton)
        return;
    Selection selection = sameValueAs(valuesOf(scene_.board), *cell);
    if (extendsSelection(*event))
        selection.cells |= scene_.selection->cells;
    emit selectionRequested(selection);
}

void BoardView::wheelEvent(QWheelEvent* event)
{
    constexpr double notch = 120;
    const QPointF turn = QPointF(event->angleDelta()) / notch;
    if (event->modifiers() & Qt::ControlModifier)
        zoomAt(zoom() * std::pow(1.25, turn.y()), event->position());
    else if (zoom() > 1)
        panBy(-(event->modifiers() & Qt::ShiftModifier ? turn.transposed() : turn)
              * boardGeometry().pitch());
    else
        event->ignore();
}

void BoardView::focusInEvent(QFocusEvent* event)
{
    QWidget::focusInEvent(event);
    // Queued, so as to follow Qt's own announcement of the table.
    QMetaObject::invokeMethod(
        this, [this] { announceCursor(*this); }, Qt::QueuedConnection);
}

} // namespace nonet
