#pragma once

#include "core/course/syllabus.h"

namespace nonet {

/// Finds how many chapters of the main path a player knows, by halving. Each question is one
/// position, of a technique that stands for its chapter and for those before it.
class PlacementTest {
public:
    static constexpr int mostQuestions = 4;

    PlacementTest();

    /// Empty once the test is over.
    std::optional<Technique> question() const;
    /// Counted from 1.
    int questionNumber() const { return answered_ + 1; }
    void answer(bool isFound);

    std::vector<Technique> knownStages() const;
    /// The highest level all of whose classic techniques are among those.
    std::optional<Level> knownLevel() const;

private:
    int middle() const { return (atLeast_ + atMost_ - 1) / 2; }

    int atLeast_ = 0;
    int atMost_;
    int answered_ = 0;
};

} // namespace nonet
