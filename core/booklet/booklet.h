#pragma once

#include "core/generate/generate.h"

namespace nonet {

/// The levels from one to another that puzzles of these rules and this size can have, easiest
/// first.
std::vector<Level> levelsBetween(Level one, Level other, Variant variant, int size);

/// How many of `count` puzzles each of so many levels gets. The easier ones get any that are over,
/// and where there are too few to go round, the two ends come first.
std::vector<std::uint64_t> sharesOf(std::uint64_t count, std::size_t levels);

/// New puzzles that belong together.
struct Booklet {
    int count = 0;
    Variant variant;
    int size = 9;
    /// They rise through these.
    std::vector<Level> levels;
    /// Each puzzle needs it. It takes the place of the rules, the size and the levels.
    std::optional<Technique> technique;
    std::uint64_t seed = 0;
};

/// One for each puzzle, in order.
std::vector<Request> requestsFor(const Booklet& booklet);

} // namespace nonet
