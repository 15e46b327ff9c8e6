#include "ui/exchange/entry/draft_board.h"

#include "core/model/breach.h"
#include "core/model/validator.h"
#include "ui/board/drag.h"
#include "ui/desk/controls.h"
#include "ui/exchange/entry/draft_document.h"
#include "ui/paint/theme.h"

#include <QKeyEvent>
#include <QPainter>

#include <set>

namespace nonet {
namespace {

void addPlacesOf(const std::vector<Clue>& clues, const Shape& shape, std::vector<int>& places)
{
    for (const Clue& clue : clues) {
        if (const auto found = std::ranges::find(shape.clues(), clue); found != shape.clues().end())
            places.push_back(static_cast<int>(found - shape.clues().begin()));
    }
}

/// The squares round the board in which no clue stands yet.
std::set<Location> freeSquaresBeside(const Shape& shape)
{
    std::set<Location> squares;
    for (int row = -1; row <= shape.rowCount(); ++row) {
        for (int column = -1; column <= shape.columnCount(); ++column) {
            if (!shape.cellAt({row, column}))
                squares.insert({row, column});
        }
    }
    for (const Clue& clue : shape.clues()) {
        if (clue.kind->anchor != Anchor::Outside)
            continue;
        const Location first = shape.locationOf(clue.cells.front());
        const Location step = shape.stepInwards(clue.cells);
        squares.erase({first.row - step.row, first.column - step.column});
    }
    return squares;
}

} // namespace

DraftBoard::DraftBoard(DraftDocument& document) : document_(document)
{
    setLabelRoom(roomForLabels());
    connect(this, &BoardView::digitPressed, this,
            [this](DigitKey key) { document_.type(key.digit); });
    connect(this, &BoardView::selectionRequested, this, &DraftBoard::moveCursor);
    connect(&document, &DraftDocument::touched, this, &DraftBoard::refresh);
    refresh();
}

void DraftBoard::setFindings(Findings findings)
{
    findings_ = std::move(findings);
    refresh();
}

void DraftBoard::moveCursor(const Selection& selection)
{
    const Cell cell = selection.cursor;
    const bool reaches = selection.cells.count() > 1;
    if (document_.tool())
        document_.draw([&](DrawingTool& tool) { reaches ? tool.reach(cell) : tool.moveTo(cell); });
    else
        document_.edit([&](Transcript& transcript) { transcript.moveTo(cell); });
}

bool DraftBoard::event(QEvent* event)
{
    // The first finger of a pinch draws nothing.
    if (event->type() == QEvent::Gesture && std::exchange(pen_, std::nullopt))
        document_.draw(&DrawingTool::restart);
    return BoardView::event(event);
}

void DraftBoard::keyPressEvent(QKeyEvent* event)
{
    // Digits first: on some layouts their keys spell punctuation.
    if (digitKeyOf(*event, scene().shape().size()) || !press(event->key()))
        BoardView::keyPressEvent(event);
}

bool DraftBoard::press(int key)
{
    switch (key) {
    case Qt::Key_Period:
    case Qt::Key_Comma:
    case Qt::Key_Minus:
        if (!document_.tool())
            document_.type(noDigit);
        return true;
    case Qt::Key_Space:
        document_.space();
        return true;
    case Qt::Key_Backspace:
        document_.backspace();
        return true;
    case Qt::Key_Delete:
        document_.erase();
        return true;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        if (document_.tool())
            document_.draw(&DrawingTool::confirm);
        else
            emit rowEnded();
        return true;
    case Qt::Key_Escape: {
        bool wasBusy = false;
        document_.draw([&](DrawingTool& tool) { wasBusy = tool.cancel(); });
        return wasBusy;
    }
    default:
        return false;
    }
}

void DraftBoard::mousePressEvent(QMouseEvent* event)
{
    const QPointF point = event->position();
    if (!document_.tool() || event->button() != Qt::LeftButton || !opening().contains(point)) {
        BoardView::mousePressEvent(event);
        return;
    }
    // This only tells the view where the pointer is, so that the board does not slide under it.
    BoardView::mouseMoveEvent(event);
    const BoardGeometry geometry = boardGeometry();
    const QPointF spot = (point - geometry.pointAt({})) / geometry.pitch();
    pen_ = point;
    reached_ = geometry.cellAt(point);
    const bool adds = event->modifiers() & (Qt::ShiftModifier | Qt::ControlModifier);
    document_.draw([&](DrawingTool& tool) { tool.press({spot.x(), spot.y()}, adds); });
}

void DraftBoard::mouseMoveEvent(QMouseEvent* event)
{
    BoardView::mouseMoveEvent(event);
    if (!pen_)
        return;
    std::vector<Cell> cells;
    const QLineF way(*std::exchange(pen_, event->position()), event->position());
    for (const Cell cell : cellsDraggedOver(boardGeometry(), way)) {
        if (std::exchange(reached_, cell) != cell)
            cells.push_back(cell);
    }
    if (!cells.empty()) {
        document_.draw([&](DrawingTool& tool) {
            for (const Cell cell : cells)
                tool.reach(cell);
        });
    }
}

void DraftBoard::mouseReleaseEvent(QMouseEvent* event)
{
    BoardView::mouseReleaseEvent(event);
    if (std::exchange(pen_, std::nullopt))
        document_.draw(&DrawingTool::release);
}

void DraftBoard::mouseDoubleClickEvent(QMouseEvent* event) { mousePressEvent(event); }

bool DraftBoard::drawsOutside() const
{
    return document_.stencil() && document_.stencil()->anchor() == Anchor::Outside;
}

void DraftBoard::paintEvent(QPaintEvent* event)
{
    BoardView::paintEvent(event);
    if (!drawsOutside() || findings_.instead)
        return;
    const BoardGeometry geometry = boardGeometry();
    const double radius = std::max(1.5, geometry.pitch() / 22);
    QPainter painter(this);
    painter.setClipRect(opening());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(themeOf(palette()).disabledText);
    for (const Location square : freeSquaresBeside(scene().shape()))
        painter.drawEllipse(geometry.pointAt({square.column + 0.5, square.row + 0.5}), radius,
                            radius);
}

void DraftBoard::refresh()
{
    holdFrame(drawsOutside() ? 1 : 0);
    const DrawingTool* tool = document_.tool();
    const LayoutDraft sketch = tool ? tool->preview() : document_.sketch();
    Scene scene = Scene::of(sketch.puzzle());
    if (findings_.instead) {
        scene = *findings_.instead;
    } else if (sketch.lacksRegions()) {
        scene.showsPatterns = true;
        for (int number = 0; const CellSet& region : sketch.regions()) {
            for (const Cell cell : region)
                scene.board[cell].colours = Digits::only(number % colourCount + 1);
            ++number;
        }
    } else {
        scene.conflicts = cellsInConflict(scene.shape(), scene.puzzle.givens);
        for (const Breach& breach : findBreaches(scene.shape(), scene.puzzle.givens))
            scene.brokenClues.push_back(breach.clue);
        layOver(scene);
    }
    scene.selection = tool ? tool->selection() : Selection::only(document_.transcript().cursor());
    scene.showsPeers = !tool;
    scene.showsSameValue = scene.showsSameNotes = !tool && findings_.candidates.empty();
    setScene(std::move(scene));
}

void DraftBoard::layOver(Scene& scene) const
{
    const Shape& shape = scene.shape();
    scene.marks = findings_.marks;
    addPlacesOf(findings_.lit, shape, scene.litClues);
    addPlacesOf(findings_.broken, shape, scene.brokenClues);
    if (findings_.candidates.size() != shape.cellCount())
        return;
    for (const Cell cell : shape.cells()) {
        const Digits digits = findings_.candidates[cell];
        CellState& state = scene.board[cell];
        // A cell that can hold anything stays blank, or an early draft would be all notes.
        if (state.value != noDigit || digits == shape.digits())
            continue;
        if (digits.count() == 1)
            state.value = *digits.begin();
        else
            state.centre = digits;
    }
}

} // namespace nonet
