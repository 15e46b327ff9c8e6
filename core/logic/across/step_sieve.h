#pragma once

#include "core/logic/step.h"

namespace nonet {

/// For a finder that comes upon the same result in many ways.
class StepSieve {
public:
    explicit StepSieve(const Position& position) : position_(position) {}

    /// The step relies on its premises so far, and on all that is known of the cells read.
    void add(Step step, const CellSet& read);
    /// The shortest first, and only those that remove something which no shorter one does.
    void offer(const StepSink& sink);

private:
    struct Entry {
        Step step;
        CellSet read;
    };

    const Position& position_;
    std::vector<Entry> entries_;
};

} // namespace nonet
