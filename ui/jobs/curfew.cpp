#include "ui/jobs/curfew.h"

namespace nonet {

Curfew::Curfew(Job& job, std::function<void()> onEnded)
{
    timer_.setSingleShot(true);
    QObject::connect(&timer_, &QTimer::timeout, &job, [&job, onEnded = std::move(onEnded)] {
        if (!job.isRunning())
            return;
        job.cancel();
        if (onEnded)
            onEnded();
    });
}

} // namespace nonet
