#pragma once

#include "ui/marking/board_gestures.h"
#include "ui/marking/stylus.h"

#include <QWidget>

class QMenu;

namespace nonet {

class NoteFilterBar;
class ToolStrip;

/// The expert's two bars under the board, with all that works them. Until one is asked for, they
/// take no room.
class MarkingBars : public QWidget {
    Q_OBJECT

public:
    MarkingBars(const WindowContext& app, GameBoard& board, QWidget* parent);

    void addEditActions(QMenu& menu);
    void addViewActions(QMenu& menu);

    /// With the gap above them.
    int heightForWidth(int width) const override;

signals:
    /// A bar has come or gone.
    void roomChanged();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void showBars();

    Settings& settings_;
    Stylus stylus_;
    BoardGestures gestures_;
    NoteFilterBar* filters_;
    ToolStrip* tools_;
};

} // namespace nonet
