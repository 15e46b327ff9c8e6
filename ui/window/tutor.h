#pragma once

#include "core/logic/technique.h"
#include "ui/desk/window_context.h"

#include <QObject>
#include <QPointer>

class QDialog;

namespace nonet {

/// Opens the windows that teach: one of each at a time, beside the game.
class Tutor : public QObject {
    Q_OBJECT

public:
    explicit Tutor(const WindowContext& app) : app_(app) {}
    ~Tutor() override;

    /// Without a technique, they go on from the last one.
    void teach(std::optional<Technique> technique = {});
    void practise(std::optional<Technique> technique = {});
    void showSteps();
    void watchSolver();

private:
    WindowContext app_;
    Technique technique_ = Technique::HiddenSingle;
    QPointer<QDialog> lessons_;
    QPointer<QDialog> practice_;
    QPointer<QDialog> steps_;
    QPointer<QDialog> watch_;
};

} // namespace nonet
