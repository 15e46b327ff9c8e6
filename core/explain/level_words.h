#pragma once

#include "core/generate/variant.h"

#include <QString>

namespace nonet {

/// What the level asks of the player under these rules, in one line.
QString summaryOf(Level level, Variant variant);

} // namespace nonet
