#pragma once

#include "core/solve/trace/snapshot.h"
#include "core/solve/trace/state.h"

#include <deque>

namespace nonet::trace {

/// A textbook search for a first solution, taken one step at a time so that it can be watched.
/// Depth first and breadth first differ only in the end of the frontier that they take from. What a
/// state is, and how it forks, lies behind State. It shares no search code with the fast solvers.
class Trace {
public:
    static constexpr int usualQueueLimit = 50'000;

    /// The method must apply to the puzzle's shape.
    Trace(Puzzle puzzle, Strategy strategy, int queueLimit = usualQueueLimit);
    Trace(const Trace&) = delete;
    Trace& operator=(const Trace&) = delete;

    Outcome outcome() const { return outcome_; }
    bool isOver() const { return outcome_ != Outcome::Searching; }
    const Counts& counts() const { return counts_; }

    /// Visits one state, or retreats from a dead end. Does nothing once the search is over.
    void step();
    Snapshot snapshot() const;

private:
    /// A visited state. It lives while it is current, or it or a descendant has a way left.
    struct Node {
        std::shared_ptr<Node> parent;
        int branch = 0;
        int depth = 0;
        /// Dropped when the last way has been taken.
        std::unique_ptr<State> state;
        Fork fork;
        std::vector<Fate> fates;
        int nextBranch = 0;
        int failedBranches = 0;
    };

    bool usesQueue() const { return setup_.strategy.method == Method::BreadthFirst; }
    void begin();
    void tryNext();
    void retreat();
    void arriveAt(std::shared_ptr<Node> node);
    void recordFailure();
    bool isFull() const;

    void describePath(Snapshot& snapshot) const;
    void describeChange(Snapshot& snapshot) const;
    std::vector<Pending> pending() const;

    Setup setup_;
    int queueLimit_;
    /// The nodes that have ways left.
    std::deque<std::shared_ptr<Node>> frontier_;
    std::shared_ptr<Node> current_;
    /// The board that the last step started from.
    Grid before_;
    int openForks_ = 0;
    Event event_ = Event::None;
    Outcome outcome_ = Outcome::Searching;
    Counts counts_;
};

} // namespace nonet::trace
