#include "tests/bench/support/stopping.h"

#include "tests/bench/support/measure.h"

#include <algorithm>
#include <future>
#include <thread>

namespace nonet::bench {
namespace {

/// A stopped job may leave a thread that frees its memory, whose time is not the next job's.
void awaitQuiet()
{
    for (bool isBusy = true; isBusy;) {
        const ProcessorTimer timer;
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
        isBusy = timer.milliseconds() > 1;
    }
}

} // namespace

std::optional<double> millisecondsToStop(const Stoppable& job, double after)
{
    awaitQuiet();
    const std::stop_source source;
    const ProcessorTimer running;
    const std::future<void> ended = std::async(std::launch::async, job, source.get_token());
    while (running.milliseconds() < after) {
        if (ended.wait_for(std::chrono::milliseconds(1)) == std::future_status::ready)
            return std::nullopt;
    }
    const ProcessorTimer stopping;
    source.request_stop();
    ended.wait();
    return stopping.milliseconds();
}

double slowestStop(const Stoppable& job, double until)
{
    double slowest = 0;
    for (int after = 1; after < until; after += after / 2 + 1) {
        const std::optional<double> took = millisecondsToStop(job, after);
        if (!took)
            break;
        slowest = std::max(slowest, *took);
    }
    return slowest;
}

} // namespace nonet::bench
