#pragma once

#include "core/model/puzzle.h"
#include "ui/desk/window_context.h"

#include <QDialog>
#include <QPointer>

namespace nonet {

/// Lets the player say what the drawings of a puzzle mean, and goes on under the rules that prove
/// out.
class Interpreter : public QObject {
    Q_OBJECT

public:
    explicit Interpreter(const WindowContext& app) : app_(app) {}
    ~Interpreter() override;

    void ask();

private:
    void adopt(const Puzzle& proved);

    WindowContext app_;
    QPointer<QDialog> dialog_;
};

} // namespace nonet
