#pragma once

#include "core/setting/parts.h"

#include <stop_token>

namespace nonet {

/// What a puzzle with one solution does not need.
struct Spares {
    /// Any one of these can go, and the solution is still the only one.
    Parts each;
    /// Some of them that can all go at once. A larger choice may exist.
    Parts together;
    /// Those for which the work ran out.
    Parts undecided;
};

/// The puzzle must have one solution.
Spares findSpares(const Puzzle& puzzle, const std::stop_token& stop = {});

} // namespace nonet
