#pragma once

#include "core/logic/path.h"

namespace nonet {

/// Says when a hint or a path among clues has searched for as long as a person would wait. It
/// counts work and never reads the clock, so every machine gives up at the same step.
class Patience {
public:
    explicit Patience(const Shape& shape) : shape_(shape) {}

    /// Counts the search that came upon the step, the simpler techniques included.
    void spendOn(const Step& step);
    bool isSpent() const;
    /// Once it is spent, a path that may have nets goes on by patterns alone. Any other is left as
    /// it is, since seeds rest on those.
    PathOptions temper(PathOptions options) const;

private:
    const Shape& shape_;
    /// In the facts of a net, of which a core goes through some 25 million a second.
    std::int64_t work_ = 0;
};

} // namespace nonet
