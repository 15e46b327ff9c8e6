#pragma once

#include <chrono>
#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

namespace nonet {

/// A thread that carries out tasks in order, and drops none.
class Worker {
public:
    using Task = std::function<void()>;

    /// `whenIdle` runs on the thread each time that it has had nothing to do for `pause`.
    explicit Worker(Task whenIdle = {}, std::chrono::milliseconds pause = std::chrono::hours(1));
    /// Waits for every task.
    ~Worker() = default;

    /// From any thread. The first task starts the worker's.
    void add(Task task);

private:
    void serve(const std::stop_token& shutdown);

    Task whenIdle_;
    std::chrono::milliseconds pause_;
    std::mutex mutex_;
    std::condition_variable_any wake_;
    std::deque<Task> tasks_;
    std::jthread thread_;
};

} // namespace nonet
