#pragma once

#include "core/model/level.h"
#include "core/setting/toil.h"

namespace nonet {

/// Says whether a puzzle is finished: it has one solution, and is no harder than a level.
class Referee {
public:
    Referee(std::optional<Level> wanted, Toil& toil) : wanted_(wanted), toil_(toil) {}

    /// By how many levels it is easier than wanted. Empty if it is not finished, or if the work did
    /// not tell. The puzzle must have a solution.
    std::optional<int> shortfallOf(const Puzzle& puzzle);
    /// The same for a puzzle that is known to have one solution.
    std::optional<int> shortfallOfUnique(const Puzzle& puzzle);

private:
    std::optional<Level> wanted_;
    Toil& toil_;
};

} // namespace nonet
