#pragma once

#include "core/generate/symmetry.h"
#include "core/generate/variant.h"
#include "core/rate/rating.h"

namespace nonet {

/// Both ends are included.
struct RatingBand {
    Rating lowest;
    Rating highest;
    /// In tenths; 0 inside the band.
    int distanceTo(Rating rating) const
    {
        return std::max({0, lowest.tenths - rating.tenths, rating.tenths - highest.tenths});
    }
    bool operator==(const RatingBand&) const = default;
};

/// With no level, technique or rating, it asks for a random minimal puzzle.
struct Request {
    ShapePtr shape = Shape::classic(9);
    std::optional<Level> level;
    Symmetry symmetry = Symmetry::None;
    /// An equal request gives an equal puzzle, on every platform.
    std::uint64_t seed = 0;
    /// The solve path uses it, and nothing harder. If it only teaches, the teaching path uses it,
    /// and harder steps may come too.
    std::optional<Technique> technique;
    /// The path need only reach that technique, as for practice: harder ones may come after it.
    bool mayGetHarder = false;
    std::optional<RatingBand> rating;
    /// The solution to use instead of a random one.
    std::optional<Grid> solution;
    /// The solution need only be unique up to swapping the values that are not given.
    bool loose = false;
    /// At most so many different values are given.
    std::optional<int> maxDistinct;
    /// Rules to add to `shape`. Regions and clues are drawn afresh for each puzzle.
    Variant variant;

    bool asksForDifficulty() const { return level || technique || rating; }
    bool asksForTeaching() const { return technique && roleOf(*technique) == Role::Teaches; }
};

/// Why a request was not met.
struct Refusal {
    enum class Cause {
        Stopped,
        /// The rules allow no full grid, or the search found none.
        NoFullGrid,
        /// Request::solution has gaps, or breaks a rule.
        BadSolution,
        /// A series has had all the different puzzles that could be found for its solution.
        NoMoreFromSolution,
        LevelOutOfReach,
        TechniqueOutOfReach,
        /// The same for a technique that only teaches.
        TechniqueNotMet,
        /// The technique comes from stock, which cannot meet the rest of the request.
        TechniqueOnlyInStock,
        RatingOutOfReach,
        TooFewValues,
        MinimalOutOfReach,
        /// Every puzzle that was tried needs a longer hint than is allowed.
        HintsTooLong,
        /// Two parts of the request rule each other out.
        TechniqueAgainstLevel,
        TechniqueAgainstRules,
        /// No technique that the request allows makes use of one of its rules.
        TooSimpleForRules,
        RulesAgainstEachOther,
        RulesAgainstSize,
        RatingAgainstShape,
        FewValuesNeedLoose,
        FewValuesAgainstDifficulty,
    };
    Cause cause{};
    /// The request, changed as little as it takes to be met.
    std::optional<Request> nearest;
};

} // namespace nonet
