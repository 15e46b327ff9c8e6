#pragma once

#include "core/recognise/survey/mark.h"

namespace nonet::recognition {

/// Makes a mark of each claimed clue, which takes the place and the looks of those that show it.
std::vector<Mark> withClaims(std::vector<Mark> drawn, std::span<const Clue> claimed,
                             const Shape& shape);

} // namespace nonet::recognition
