#include "core/store/worker.h"

#include <utility>

namespace nonet {

Worker::Worker(Task whenIdle, std::chrono::milliseconds pause)
    : whenIdle_(std::move(whenIdle)), pause_(pause)
{}

void Worker::add(Task task)
{
    const std::scoped_lock lock(mutex_);
    tasks_.push_back(std::move(task));
    if (!thread_.joinable())
        thread_ = std::jthread([this](const std::stop_token& shutdown) { serve(shutdown); });
    wake_.notify_one();
}

void Worker::serve(const std::stop_token& shutdown)
{
    while (true) {
        std::unique_lock lock(mutex_);
        Task task = whenIdle_;
        if (wake_.wait_for(lock, shutdown, pause_, [this] { return !tasks_.empty(); })) {
            task = std::move(tasks_.front());
            tasks_.pop_front();
        } else if (shutdown.stop_requested()) {
            return;
        }
        lock.unlock();
        if (task)
            task();
    }
}

} // namespace nonet
