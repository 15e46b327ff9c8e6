#pragma once

#include "ui/desk/window_context.h"
#include "ui/paint/note_layout.h"

#include <QObject>

class QKeyEvent;
class QMouseEvent;

namespace nonet {

class GameBoard;
class Stylus;

/// Watches the board for what is aimed at less or more than a cell: a click on a note, and the drag
/// of a line. The board goes on selecting as ever.
class BoardGestures : public QObject {
    Q_OBJECT

public:
    BoardGestures(const WindowContext& app, GameBoard& board, Stylus& stylus);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// From the button's going down. The board may look different by the second click.
    struct Press {
        std::optional<Cell> cell;
        std::optional<NoteSpot> spot;
        bool isInSelectedCell = false;
        bool hasToggled = false;
        /// For a line: the cells dragged over so far.
        std::vector<Cell> path;
        QPointF lastPoint;
    };

    bool isTakingNotes() const;
    bool picksNotes() const;
    bool isSelectedAlone(std::optional<Cell> cell) const;
    std::optional<NoteSpot> spotAt(QPointF point) const;
    std::optional<NoteSpot> reachFor(QPointF point);
    void press(const QMouseEvent& event);
    // These three are true if the board is not to have the event.
    bool move(const QMouseEvent& event);
    bool doubleClick(const QMouseEvent& event);
    bool key(const QKeyEvent& event);
    void tap();

    WindowContext app_;
    GameBoard& board_;
    Stylus& stylus_;
    Press press_;
};

} // namespace nonet
