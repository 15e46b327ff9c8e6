#pragma once

#include "core/logic/across/portions.h"

namespace nonet {

// A house has each digit once, so only so many of a kind. Its clues and some of its cells need all
// of those, or nearly all.
//
// Evidence: the digits, and the base house. The
// first group is the cells that can hold nothing else, and each other is a portion.

/// Every second digit from this one, as far as the board has them.
Digits everySecondFrom(Digit first, const Shape& shape);

} // namespace nonet
