#include "ui/marking/board_gestures.h"

#include "ui/board/drag.h"
#include "ui/desk/card_host.h"
#include "ui/desk/document.h"
#include "ui/desk/game_board.h"
#include "ui/desk/settings.h"
#include "ui/marking/stylus.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QMouseEvent>

namespace nonet {

BoardGestures::BoardGestures(const WindowContext& app, GameBoard& board, Stylus& stylus)
    : app_(app), board_(board), stylus_(stylus)
{
    board.installEventFilter(this);
    board.setMouseTracking(true);
    connect(&board, &BoardView::tapped, this, &BoardGestures::tap);
    connect(&app.document, &Document::aboutToBeReplaced, this, [this] { press_ = {}; });
    connect(&app.document, &Document::selectionChanged, this, [this] { stylus_.aimAt({}); });
}

bool BoardGestures::eventFilter(QObject*, QEvent* event)
{
    switch (event->type()) {
    case QEvent::MouseButtonPress:
        press(*static_cast<QMouseEvent*>(event));
        return false;
    case QEvent::MouseMove:
        return move(*static_cast<QMouseEvent*>(event));
    case QEvent::MouseButtonDblClick:
        return doubleClick(*static_cast<QMouseEvent*>(event));
    case QEvent::KeyPress:
        return key(*static_cast<QKeyEvent*>(event));
    case QEvent::Leave:
        stylus_.aimAt({});
        return false;
    case QEvent::Gesture:
        // A second finger: the first was drawing nothing after all.
        if (std::exchange(press_, {}).path.size() > 1)
            stylus_.setPath({});
        return false;
    default:
        return false;
    }
}

/// Whether a click on a note changes that note.
bool BoardGestures::isTakingNotes() const
{
    return stylus_.tool() == MarkingTool::None && app_.settings.preferences().clicksNotes
        && board_.pen().held() == noDigit;
}

bool BoardGestures::picksNotes() const
{
    return stylus_.tool() != MarkingTool::None && stylus_.tool() != MarkingTool::Line;
}

bool BoardGestures::isSelectedAlone(std::optional<Cell> cell) const
{
    return cell && app_.document.selection() == Selection::only(*cell);
}

std::optional<NoteSpot> BoardGestures::spotAt(QPointF point) const
{
    const Scene& scene = board_.scene();
    // An explanation shows notes of its own.
    if ((!picksNotes() && !isTakingNotes()) || scene.hidden || scene.isExplaining())
        return std::nullopt;
    const BoardGeometry geometry = board_.boardGeometry();
    const NoteLayout layout(geometry, scene);
    const std::optional<NoteSpot> spot = layout.spotAt(point);
    if (!spot || !picksNotes())
        return spot;
    // A tool takes only what can be seen, since a finger gets no preview.
    const auto isHere = [&](const NoteSpot& shown) { return shown.centre == spot->centre; };
    return std::ranges::any_of(layout.spotsIn(spot->note.cell), isHere) ? spot : std::nullopt;
}

/// A tool's click ends an explanation, as its keys do: after a check, the chain is drawn on.
std::optional<NoteSpot> BoardGestures::reachFor(QPointF point)
{
    if (!picksNotes() || !board_.scene().isExplaining())
        return spotAt(point);
    const BoardGeometry geometry = board_.boardGeometry();
    const std::optional<NoteSpot> seen = NoteLayout(geometry, board_.scene()).spotAt(point);
    if (!seen)
        return std::nullopt;
    app_.cards.close();
    // The player's own notes may lie elsewhere in the cell.
    const std::optional<NoteSpot> spot = spotAt(point);
    return spot && spot->note == seen->note ? spot : std::nullopt;
}

void BoardGestures::press(const QMouseEvent& event)
{
    press_ = {};
    if (event.button() != Qt::LeftButton || event.modifiers() || board_.scene().hidden)
        return;
    const std::optional<Cell> cell = board_.boardGeometry().cellAt(event.position());
    press_ = {.cell = cell,
              .spot = reachFor(event.position()),
              .isInSelectedCell = isSelectedAlone(cell),
              .lastPoint = event.position()};
    if (cell && stylus_.tool() == MarkingTool::Line)
        press_.path = {*cell};
}

bool BoardGestures::move(const QMouseEvent& event)
{
    if (!event.buttons()) {
        const std::optional<NoteSpot> spot = spotAt(event.position());
        const bool isAimed = spot && (!isTakingNotes() || isSelectedAlone(spot->note.cell));
        stylus_.aimAt(isAimed ? std::optional(spot->note) : std::nullopt);
        // The board would take it for a pan.
        return true;
    }
    std::vector<Cell>& path = press_.path;
    if (path.empty() || stylus_.tool() != MarkingTool::Line)
        return false;
    const std::vector<Cell> before = path;
    const QLineF way(std::exchange(press_.lastPoint, event.position()), event.position());
    for (const Cell cell : cellsDraggedOver(board_.boardGeometry(), way)) {
        // Going back takes the line back.
        if (path.size() > 1 && cell == path[path.size() - 2])
            path.pop_back();
        else if (cell != path.back())
            path.push_back(cell);
    }
    if (path != before)
        stylus_.setPath(path);
    return true;
}

bool BoardGestures::doubleClick(const QMouseEvent& event)
{
    const Press first = press_;
    if (event.button() != Qt::LeftButton)
        return false;
    if (isTakingNotes() && first.spot && first.spot->isNoted && isSelectedAlone(first.cell)) {
        press_ = {};
        const Digit digit = first.spot->note.digit;
        if (first.hasToggled)
            app_.document.enterInstead(digit, Layer::Value, {});
        else
            app_.document.enter(digit, Layer::Value, {});
        return true;
    }
    if (stylus_.tool() == MarkingTool::None && !first.hasToggled) {
        press_ = {};
        return false;
    }
    // Otherwise two quick clicks are just two clicks.
    QMouseEvent second(QEvent::MouseButtonPress, event.position(), event.globalPosition(),
                       event.button(), event.buttons(), event.modifiers());
    QCoreApplication::sendEvent(&board_, &second);
    return true;
}

bool BoardGestures::key(const QKeyEvent& event)
{
    // An open card has the first claim to both keys.
    if (stylus_.tool() == MarkingTool::None || app_.cards.card() || app_.document.isPaused())
        return false;
    const bool isEnter = event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter;
    if (event.key() == Qt::Key_Escape)
        stylus_.letGo();
    else if (isEnter && stylus_.tool() == MarkingTool::Line)
        stylus_.pickCell(app_.document.selection().cursor);
    else
        return false;
    return true;
}

void BoardGestures::tap()
{
    // A drag that has selected more cells is no click.
    if (!isSelectedAlone(press_.cell))
        return;
    if (stylus_.tool() == MarkingTool::Line) {
        if (std::exchange(press_.path, {}).size() > 1)
            stylus_.endPath();
        else
            stylus_.pickCell(*press_.cell);
    } else if (press_.spot && stylus_.tool() != MarkingTool::None) {
        stylus_.pickNote(press_.spot->note);
    } else if (press_.spot && press_.isInSelectedCell && isTakingNotes()) {
        press_.hasToggled = app_.document.enter(press_.spot->note.digit, press_.spot->layer,
                                                {app_.settings.preferences().automaticNotes});
    }
}

} // namespace nonet
