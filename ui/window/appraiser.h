#pragma once

#include "ui/desk/window_context.h"
#include "ui/jobs/curfew.h"

namespace nonet {

/// Looks a puzzle over: unasked when it arrives ungraded, and in full on request.
class Appraiser : public QObject {
    Q_OBJECT

public:
    explicit Appraiser(const WindowContext& app);

    /// Tells the level, the rating and the techniques that the puzzle needs.
    void showReport();

signals:
    void proofreadRequested();

private:
    void grade();

    WindowContext app_;
    Job grading_;
    Curfew curfew_{grading_};
    Job reporting_;
};

} // namespace nonet
