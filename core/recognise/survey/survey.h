#pragma once

#include "core/recognise/survey/mark.h"

namespace nonet::recognition {

/// Sorts all that is drawn or claimed into kinds, and leaves out only what shows the board itself.
/// Where bulbs are not expected, a small disc at the end of a line is a mark of its own.
std::vector<Kind> survey(const Shape& shape, const AsDrawn& drawn, bool expectsBulbs);

} // namespace nonet::recognition
