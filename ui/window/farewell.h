#pragma once

#include "ui/desk/window_context.h"

#include <QObject>
#include <QPointer>
#include <QSessionManager>
#include <QStringList>

namespace nonet {

class UnstoredDialog;

/// Sees to it that no way of quitting drops moves that could not be stored.
class Farewell : public QObject {
    Q_OBJECT

public:
    explicit Farewell(const WindowContext& app);

    /// If not, it asks the player what is to become of the moves, and closes the window itself.
    bool mayClose();
    /// For when there is nobody to ask: saves the games in the first of the usual folders that
    /// takes them, and has the next launch say so. Returns the files.
    QStringList rescue();
    /// Says where the last run rescued games to, if it did.
    void tellOfRescue();

private:
    void endSession(QSessionManager& session);

    WindowContext app_;
    QPointer<UnstoredDialog> dialog_;
    bool isDecided_ = false;
};

} // namespace nonet
