#pragma once

#include "core/vision/network.h"

namespace nonet::vision {

/// By how many quarters the sheet must be turned clockwise for its digits to stand upright.
int turnsToUpright(const Sheet& sheet, Networks& networks);

} // namespace nonet::vision
