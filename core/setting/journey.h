#pragma once

#include "core/logic/position.h"
#include "core/logic/step.h"
#include "core/model/level.h"

#include <stop_token>

namespace nonet {

/// The solve path as a person would meet it.
struct Journey {
    struct Leg {
        Step step;
        /// About how many words it takes to tell, which measures what there is to see and check.
        int effort = 0;
        /// How many cells are filled before it, givens included.
        int filled = 0;

        std::pair<Level, int> hardness() const { return {levelOf(step.technique), effort}; }
    };

    std::vector<Leg> legs;
    /// Otherwise the techniques, or the work allowed, ran out.
    bool finished = false;
    /// As `rate` gives it.
    Level level{};
    /// The way in is the legs up to this one, which places the first digit. Like `hardest`, it is
    /// an index into `legs`, and empty if there is no such leg.
    std::optional<int> firstDigit;
    /// The most effort among the legs of the highest level.
    std::optional<int> hardest;
};

/// The puzzle must have one solution.
Journey journeyOf(const Puzzle& puzzle, const std::stop_token& stop = {});

/// What explain() needs to word and draw that leg's step.
Position positionBefore(const Puzzle& puzzle, const Journey& journey, int leg);
/// The leg of the first digit, after those that it rests on.
std::vector<int> legsOfWayIn(const Journey& journey);

} // namespace nonet
