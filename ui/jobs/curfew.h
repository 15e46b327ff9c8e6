#pragma once

#include "ui/jobs/job.h"

#include <QTimer>

#include <chrono>
#include <functional>

namespace nonet {

/// Ends work that nobody has asked for, so that an idle window comes to rest. The work then
/// delivers nothing, so the machine's speed decides whether there is a result, but never which.
class Curfew {
public:
    static constexpr std::chrono::seconds usualAllowance{3};

    /// `onEnded` is called when the job had to be cancelled.
    explicit Curfew(Job& job, std::function<void()> onEnded = {});

    void start(std::chrono::milliseconds allowance = usualAllowance) { timer_.start(allowance); }
    /// The player is waiting for the work after all.
    void lift() { timer_.stop(); }

private:
    QTimer timer_;
};

} // namespace nonet
