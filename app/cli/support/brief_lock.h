#pragma once

#include <chrono>
#include <mutex>
#include <thread>

namespace nonet::cli {

/// Locks a mutex that is seldom held for long. Waking a thread takes longer than reading a batch of
/// puzzles does, so it stays awake for a moment before it sleeps.
inline std::unique_lock<std::mutex> briefLock(std::mutex& mutex)
{
    using Clock = std::chrono::steady_clock;
    const auto bedtime = Clock::now() + std::chrono::microseconds(200);
    std::unique_lock lock(mutex, std::defer_lock);
    while (!lock.try_lock()) {
        if (Clock::now() < bedtime) {
            std::this_thread::yield();
        } else {
            lock.lock();
            break;
        }
    }
    return lock;
}

} // namespace nonet::cli
