#pragma once

#include "core/play/diagnosis.h"
#include "ui/desk/position_job.h"
#include "ui/desk/window_context.h"

namespace nonet {

/// The Solve command: fills the board as one move, or says why it cannot.
class SolverFlow : public QObject {
    Q_OBJECT

public:
    explicit SolverFlow(const WindowContext& app) : app_(app) {}

    void solve();

private:
    void finish(const Diagnosis& diagnosis);

    WindowContext app_;
    PositionJob job_{app_, this};
};

} // namespace nonet
