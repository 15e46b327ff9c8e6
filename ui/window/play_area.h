#pragma once

#include "ui/desk/window_context.h"

#include <QWidget>

class QAction;

namespace nonet {

class ButtonRow;
class GameBoard;
class Header;
class Keypad;
class MarkingBars;
class MessagePanel;
class WayBar;

/// The commands that have a part in the play area as well as a place in the menus.
struct PlayActions {
    QAction* undo = nullptr;
    QAction* redo = nullptr;
    QAction* clear = nullptr;
    QAction* hint = nullptr;
    QAction* fillNotes = nullptr;
    QAction* checkpoint = nullptr;
    QAction* backToCheckpoint = nullptr;
    QAction* rules = nullptr;
    QAction* tell = nullptr;
    QAction* today = nullptr;
    QAction* newGame = nullptr;
    QAction* open = nullptr;
};

/// The window's content. The board is square and takes all the room that it can; the controls
/// stand beside it, or under it when the window is narrow.
class PlayArea : public QWidget {
    Q_OBJECT

public:
    explicit PlayArea(const WindowContext& app, QWidget* parent = nullptr);

    GameBoard& board() const { return *board_; }
    MarkingBars& marking() const { return *marking_; }
    /// Call it before the area is shown.
    void setActions(const PlayActions& actions) { actions_ = actions; }

    QSize minimumSizeHint() const override;

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    /// Makes the controls round the board. A launch that shows Today does without them.
    void furnish();
    void addButtons();
    void orderTabs();
    void arrange();
    void arrangeSideBySide(const QRect& room);
    void arrangeStacked(const QRect& room);
    /// Returns the board's frame, which is a little smaller: its cells are whole pixels.
    QRect placeBoard(QPoint corner, int side);
    /// The header, and the columns' numbers.
    int heightAboveBoard() const;
    int columnWidth(const QRect& room) const;

    WindowContext app_;
    PlayActions actions_;
    GameBoard* board_;
    MarkingBars* marking_;
    Header* header_ = nullptr;
    WayBar* ways_ = nullptr;
    Keypad* keypad_ = nullptr;
    ButtonRow* editButtons_ = nullptr;
    ButtonRow* helpButtons_ = nullptr;
    MessagePanel* messages_ = nullptr;
    bool isArranging_ = false;
};

} // namespace nonet
