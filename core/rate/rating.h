#pragma once

#include "core/model/puzzle.h"

#include <compare>
#include <stop_token>
#include <string>

namespace nonet {

// rating.cpp holds the scale's table of 30 rows, and the first row that has a step supplies it. The
// rows for subsets, fish and wings use the searches of core/logic. The others are the scale's own,
// because the rating depends on their exact order of search and on how they count a chain's nodes.
// Chains run on a Sheet of 324 units, and BestChains tells each search how long a chain is still
// worth looking for. The nested rows run the same searches on the sheet of an outer chain.

/// A point on the scale of Sudoku Explainer 1.2.1, which runs from 1.0 to about 12.
struct Rating {
    int tenths = 0;
    auto operator<=>(const Rating&) const = default;
};

/// What the scale gives to a puzzle that none of its rules can finish.
inline constexpr Rating offTheScale{200};

/// "7.2"
std::string toText(Rating rating);
/// Whether a puzzle can have this rating: none has 3.1, say.
bool isOnScale(Rating rating);

struct Ratings {
    /// The hardest step of the whole solve.
    Rating rating;
    /// The hardest step up to the first digit.
    Rating pearl;
    /// The first step.
    Rating diamond;
    bool operator==(const Ratings&) const = default;
};

/// The scale is defined for classic 9x9 boards only.
bool hasRating(const Shape& shape);

/// The puzzle must have one solution. Empty if its shape has no rating, or when stopped. It takes
/// about a millisecond, but the hardest puzzles known take seconds.
std::optional<Ratings> rate(const Puzzle& puzzle, const std::stop_token& stop = {});

/// The same, but it gives up as soon as it is clear that the rating is above `ceiling`.
std::optional<Ratings> rateUpTo(const Puzzle& puzzle, Rating ceiling,
                                const std::stop_token& stop = {});

} // namespace nonet
