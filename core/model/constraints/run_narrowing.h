#pragma once

// What a run of a Sum can add up to, and what is left of its digits once its total is narrowed.

#include "core/model/constraints/constraint.h"

#include <optional>

namespace nonet {

/// A set of totals: bit i stands for some least total plus i.
using Totals = std::uint64_t;
inline constexpr int totalsWidth = 64;

/// The totals from the least up to `excess` more, as far as they fit.
constexpr Totals totalsUpTo(int excess)
{
    return excess >= totalsWidth - 1 ? ~Totals() : (Totals(2) << excess) - 1;
}

/// Left without initialisers: a Sum keeps an array of them, and fills only what it needs.
struct RunSurvey {
    /// The sum of the cells that have one digit.
    int fixed;
    /// For the other cells: their number and digits, and the bounds of their sum.
    int count;
    std::uint32_t pool;
    int least;
    int most;
    /// From `least`. It may hold some that cannot be made.
    Totals totals;
};

/// False if the cells cannot all differ. It takes the fixed digits from the other cells.
bool surveyRun(std::span<Digits> options, RunSurvey& survey);

/// Keeps the digits that give one of the totals, which count from the survey's least. Returns the
/// digits that the open cells need, or nothing if they can make none of the totals.
std::optional<Digits> narrowRun(std::span<Digits> options, const RunSurvey& survey, Totals totals);

/// The same for the sums of the open cells from `low` to `high`, a range of any width.
std::optional<Digits> narrowRun(std::span<Digits> options, const RunSurvey& survey, int low,
                                int high);

} // namespace nonet
