#pragma once

#include "core/logic/technique.h"
#include "core/model/puzzle.h"

#include <stop_token>

namespace nonet {

/// The game that ends a stage: the way to its solution uses the stage's technique.
struct StagePuzzle {
    Puzzle puzzle;
    Level level{};
    /// The technique and those before it do not finish it.
    bool getsHarder = false;
};

/// Whether the solve path comes to the technique before any harder one. For one that only teaches,
/// whether the teaching path uses it.
bool callsFor(const Puzzle& puzzle, Technique technique, const std::stop_token& stop = {});

// Both are empty if stopped.

/// For a rare technique it takes long, and may find none.
std::optional<StagePuzzle> freshStagePuzzle(Technique technique, std::uint64_t seed,
                                            const std::stop_token& stop = {});
/// A puzzle that is kept for the purpose, or else that of the lesson, in disguise. Empty if the
/// lesson's does not call for the technique.
std::optional<StagePuzzle> spareStagePuzzle(Technique technique, std::uint64_t seed,
                                            const std::stop_token& stop = {});

} // namespace nonet
