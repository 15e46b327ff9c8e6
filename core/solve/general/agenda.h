#pragma once

#include <bit>
#include <cstdint>
#include <vector>

namespace nonet {

/// A queue of small numbers that holds each at most once.
class Agenda {
public:
    explicit Agenda(std::size_t bound)
        : ring_(std::bit_ceil(bound + 1)), isListed_(bound), mask_(ring_.size() - 1)
    {}

    bool empty() const { return front_ == back_; }

    /// Without a branch, since whether the number is listed cannot be predicted.
    void add(int number)
    {
        ring_[back_ & mask_] = number;
        back_ += 1 - isListed_[number];
        isListed_[number] = 1;
    }

    int take()
    {
        const int number = hold();
        release(number);
        return number;
    }

    /// Takes a number, and keeps it from being added until it is released.
    int hold() { return ring_[front_++ & mask_]; }
    void release(int number) { isListed_[number] = 0; }

    void clear()
    {
        while (!empty())
            take();
    }

private:
    std::vector<int> ring_;
    std::vector<std::uint16_t> isListed_;
    std::size_t mask_;
    std::size_t front_ = 0;
    std::size_t back_ = 0;
};

} // namespace nonet
