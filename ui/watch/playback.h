#pragma once

#include "core/model/puzzle.h"
#include "core/solve/trace/snapshot.h"
#include "ui/jobs/job.h"

#include <QTimer>

namespace nonet::trace {
class Trace;
}

namespace nonet::watch {

/// Plays, pauses and steps a search. Only the job's worker touches the search, and this thread sees
/// snapshots of it. That holds at every speed: flat out, each frame stops the worker, takes a
/// snapshot and starts it again. While it is paused no timer runs, and the worker sleeps.
class Playback : public QObject {
    Q_OBJECT

public:
    static constexpr int flatOut = 0;
    /// In steps a second.
    static constexpr std::array speeds{1, 2, 5, 10, 30, 300, 3000, flatOut};

    explicit Playback(Puzzle puzzle);

    const Puzzle& puzzle() const { return puzzle_; }
    const trace::Snapshot& snapshot() const { return snapshot_; }
    bool isOver() const { return snapshot_.outcome != trace::Outcome::Searching; }
    bool isPlaying() const { return playing_; }
    /// Too fast for the eye to follow each step.
    bool isRushing() const { return playing_ && (speed_ == flatOut || speed_ > 5); }
    int speed() const { return speed_; }

    /// Starts afresh, paused at the givens.
    void setStrategy(trace::Strategy strategy);
    void restart() { setStrategy(snapshot_.strategy); }
    /// A search that is over starts again.
    void play();
    void pause();
    void step();
    void setSpeed(int speed);

signals:
    void changed();

private:
    void pace();
    void tick();
    void advanceTo(std::uint64_t steps);
    void show(trace::Snapshot snapshot);

    Puzzle puzzle_;
    std::shared_ptr<trace::Trace> trace_;
    trace::Snapshot snapshot_;
    /// The step that the worker was last asked to reach.
    std::uint64_t target_ = 0;
    int speed_ = 2;
    bool playing_ = false;
    QTimer timer_;
    Job job_;
};

} // namespace nonet::watch
