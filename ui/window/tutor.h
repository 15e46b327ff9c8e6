#pragma once

#include "ui/desk/window_context.h"

#include <QObject>
#include <QPointer>

class QDialog;

namespace nonet {

/// Opens the windows that show how the puzzle is solved: one of each at a time, beside the game.
class Tutor : public QObject {
    Q_OBJECT

public:
    explicit Tutor(const WindowContext& app) : app_(app) {}
    ~Tutor() override;

    void showSteps();
    void watchSolver();

private:
    WindowContext app_;
    QPointer<QDialog> steps_;
    QPointer<QDialog> watch_;
};

} // namespace nonet
