#pragma once

#include "core/generate/symmetry.h"
#include "core/model/level.h"
#include "core/model/puzzle.h"
#include "core/model/result.h"

#include <stop_token>

namespace nonet {

struct FinishRequest {
    /// Empty for any level.
    std::optional<Level> level;
    /// Whatever is added comes with its images. If that is givens, those that are there get theirs.
    Symmetry symmetry = Symmetry::None;
    /// One of finishingRules(), to add clues of it. Null adds givens.
    const ClueKind* rule = nullptr;
    /// Another seed gives another finish.
    std::uint64_t seed = 0;
};

struct Completion {
    /// With what was added. It has one solution.
    Puzzle puzzle;
    std::vector<Candidate> givens;
    std::vector<Clue> clues;
    /// The one asked for, or an easier one if no finish was found that is as hard.
    Level level{};
    /// It is proved that fewer will not do. Otherwise these are the fewest that were found.
    bool isFewest = false;
};

enum class FinishFault : std::uint8_t {
    Stopped,
    NoSolution,
    /// No solution was found in the work allowed.
    OutOfWork,
    /// All the clues of the rule that there is room for leave it too hard, or not unique.
    CluesFallShort,
};

/// Adds as little as it can find to make the puzzle unique at the level, and takes nothing away.
Result<Completion, FinishFault> finishPuzzle(const Puzzle& puzzle, const FinishRequest& request,
                                             const std::stop_token& stop = {});

/// The rules whose clues can be added to this board.
std::vector<const ClueKind*> finishingRules(const Shape& shape);

} // namespace nonet
