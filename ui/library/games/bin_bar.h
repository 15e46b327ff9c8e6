#pragma once

#include "ui/desk/notice_frame.h"
#include "ui/desk/window_context.h"
#include "ui/library/games/deletion.h"

class QLabel;
class QPushButton;

namespace nonet {

/// Deletes games without asking, says so, and offers to undo it.
class BinBar : public NoticeFrame {
    Q_OBJECT

public:
    BinBar(const WindowContext& app, Deletions& deletions, QWidget& parent);

    /// The game on the table gives way to a new one.
    void remove(const QStringList& ids);
    /// Takes back the last deletion that has not been undone.
    void undo();

signals:
    void removed();
    void reinstated(const QStringList& ids);

private:
    void putBack(const Deletion& deletion);
    void showState(const QString& problem);

    WindowContext app_;
    QLabel* text_;
    QPushButton* undo_;
    Deletions& deletions_;
};

} // namespace nonet
