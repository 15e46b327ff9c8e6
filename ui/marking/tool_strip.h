#pragma once

#include "ui/desk/window_context.h"

#include <QWidget>

class QActionGroup;
class QMenu;
class QPushButton;

namespace nonet {

class NoticeFrame;
class Stylus;

/// The marking tools, their colour, and a line that says what to do. It comes out when a tool is
/// chosen, and puts the tool down when it is put away.
class ToolStrip : public QWidget {
    Q_OBJECT

public:
    ToolStrip(const WindowContext& app, Stylus& stylus, QWidget* parent);

    void addActionsTo(QMenu& menu);

private:
    void addTools();
    void addColours();
    void addWipes();
    QPushButton* addChip(QPushButton* chip);
    void refresh();
    void paintSwatches();

    WindowContext app_;
    Stylus& stylus_;
    /// In the order of MarkingTool.
    QActionGroup* tools_;
    QMenu* colours_;
    QMenu* wipes_;
    QPushButton* swatch_ = nullptr;
    NoticeFrame* prompt_;
};

} // namespace nonet
