#pragma once

#include "core/recognise/survey/mark.h"

namespace nonet::recognition {

/// Sorts all that is drawn or claimed into kinds, and leaves out only what shows the board itself.
std::vector<Kind> survey(const Shape& shape, const AsDrawn& drawn, Expectation expectation);

} // namespace nonet::recognition
