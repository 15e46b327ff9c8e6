#pragma once

#include "core/formats/format_stop.h"
#include "core/model/puzzle.h"

#include <stop_token>

namespace nonet {

enum class Uniqueness : std::uint8_t { None, One, Several, Unknown };
/// By a search that is bounded by guesses, so it is quick and the same on every machine.
Uniqueness quickUniqueness(const Puzzle& puzzle, const std::stop_token& stop = FormatStop::token());

inline bool hasOneSolution(const Puzzle& puzzle)
{
    return quickUniqueness(puzzle) == Uniqueness::One;
}

} // namespace nonet
