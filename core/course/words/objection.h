#pragma once

#include "core/course/task.h"
#include "core/explain/explanation.h"

namespace nonet {

struct Objection {
    /// What the words rest on, from the most telling down.
    enum class Ground : std::uint8_t {
        BrokenRule,   ///< the digit repeats, breaks a clue or leaves another no place
        RealStep,     ///< the player has the right pattern, and the wrong result
        AlmostStep,   ///< a pattern would give the move, but for some candidates
        Alternatives, ///< the cell, the digit or the clue still has other ways
        NothingNear,
    };
    Ground ground{};
    Page page;
};

/// Why the task's technique does not give this move here. It searches, so call it off the UI thread
/// unless the task is a single's.
Objection objectionTo(Attempt attempt, const Task& task, Notation notation,
                      const std::stop_token& stop = {});

} // namespace nonet
