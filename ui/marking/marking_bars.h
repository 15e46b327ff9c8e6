#pragma once

#include "ui/marking/board_gestures.h"
#include "ui/marking/filter_actions.h"
#include "ui/marking/stylus.h"
#include "ui/marking/tool_actions.h"

#include <QWidget>

class QMenu;

namespace nonet {

class NoteFilterBar;
class ToolStrip;

/// The expert's two bars under the board, with all that works them. A bar is made when it is first
/// asked for.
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
    void refreshTools();

    Settings& settings_;
    Stylus stylus_;
    BoardGestures gestures_;
    FilterActions filterActions_;
    ToolActions toolActions_;
    NoteFilterBar* filters_ = nullptr;
    ToolStrip* tools_ = nullptr;
};

} // namespace nonet
