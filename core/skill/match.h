#pragma once

#include "core/generate/generate.h"

namespace nonet {

/// A puzzle made for someone who is working on one technique.
struct Match {
    Puzzle puzzle;
    Level level{};
    /// Empty if no puzzle turned up that needs it, and this one is only of its level.
    std::optional<Technique> technique;
};

/// 9x9, with the rules that the technique needs. Empty if stopped.
std::optional<Match> matchFor(Technique technique, std::uint64_t seed,
                              const std::stop_token& stop = {});

} // namespace nonet
