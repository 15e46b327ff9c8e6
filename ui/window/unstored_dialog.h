#pragma once

#include "ui/desk/window_context.h"

#include <QDialog>
#include <QTimer>

class QLabel;

namespace nonet {

/// Offers to save the games whose moves quitting would lose. It is accepted when the player may go:
/// they have been saved, given up, or stored after all.
class UnstoredDialog : public QDialog {
    Q_OBJECT

public:
    explicit UnstoredDialog(const WindowContext& app);

private:
    void refresh();
    void chooseFile();
    void saveTo(const QString& path);

    WindowContext app_;
    QLabel* stake_;
    QLabel* cause_;
    /// Why the last save failed.
    QString problem_;
    QTimer watch_;
};

} // namespace nonet
