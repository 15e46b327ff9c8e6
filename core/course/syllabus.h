#pragma once

// The order of the course. Each technique is a stage. Its prerequisite is its path, and a chapter
// is a run of the table of techniques along one path, so a new technique finds its place by itself.

#include "core/logic/technique.h"

#include <vector>

namespace nonet {

enum class Chapter : std::uint8_t {
    Singles,
    BoxesAndLines,
    Pairs,
    TriplesAndQuads,
    OneDigit,
    WingsAndRectangles,
    LargerPatterns,
    FinsAndLoops,
    ColoursAndChains,
    SetsAndLongChains,
    Landmarks,
    Forcing,
    Cages,
    LongerSums,
    Regions,
    OneClue,
    CluesAndHouses,
    CluesTogether,
};

inline constexpr Prerequisite mainPath = Prerequisite::Houses;

Chapter chapterOf(Technique technique);
/// The main path, and then each side path.
std::span<const Technique> allStages();
std::vector<Technique> stagesOn(Prerequisite path);

} // namespace nonet
